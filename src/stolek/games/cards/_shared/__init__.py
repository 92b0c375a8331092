"""What the card games share. It is no game, and imports none."""
