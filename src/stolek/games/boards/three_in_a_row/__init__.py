"""Three in a Row, and its bigger brothers."""
