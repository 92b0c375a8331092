"""Animal Ludo."""
