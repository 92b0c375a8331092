"""The game protocol and the record. Standard library only."""
