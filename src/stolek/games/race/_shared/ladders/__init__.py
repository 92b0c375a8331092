"""What Snakes and Ladders and the Penguin Race share: one die, and squares that lead elsewhere."""
