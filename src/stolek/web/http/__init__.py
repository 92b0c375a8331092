"""What every page needs of HTTP: who is asking, headers, limits, addresses and rendering."""
