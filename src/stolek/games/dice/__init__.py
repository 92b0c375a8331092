"""Games played with dice alone."""
