"""What the board games share. It is no game, and imports none."""
