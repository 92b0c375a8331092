"""Animal Dice."""
