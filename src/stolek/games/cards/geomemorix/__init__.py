"""Geomemorix."""
