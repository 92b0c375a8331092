"""Little Horses."""
