"""Owls."""
