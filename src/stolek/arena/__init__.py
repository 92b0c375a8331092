"""Bots against bots, away from any table: series, leagues, and how sure their results are."""
