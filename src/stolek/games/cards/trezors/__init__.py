"""Trézors."""
