"""Chess, on python-chess."""
