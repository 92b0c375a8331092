"""What Dice Poker and 421 share: rounds thrown for tokens."""
