"""What a table is, as immutable values."""
