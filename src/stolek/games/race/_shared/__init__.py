"""What the races share. It is no game, and imports none."""
