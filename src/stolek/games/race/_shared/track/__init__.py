"""What every race has: a track to walk, its picture, and a board to print."""
