"""Czech Draughts."""
