"""Yams."""
