"""Game of the Goose."""
