"""Game files, as people really have them."""
