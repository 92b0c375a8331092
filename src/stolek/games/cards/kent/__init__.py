"""Kent."""
