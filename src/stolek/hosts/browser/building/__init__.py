"""Builds the app as static files. None of this runs in the browser."""
