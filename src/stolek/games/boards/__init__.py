"""Board games of pure skill."""
