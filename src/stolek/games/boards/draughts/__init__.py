"""Draughts on a board of 10×10."""
