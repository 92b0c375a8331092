"""What the draughts games share: the board, the move generator, the course of a game and its picture."""
