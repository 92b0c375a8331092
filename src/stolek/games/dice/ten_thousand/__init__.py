"""Ten Thousand."""
