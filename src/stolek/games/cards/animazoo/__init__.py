"""Animazoo."""
