"""What the dice games share. It is no game, and imports none."""
