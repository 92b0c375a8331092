"""Dice Blackjack."""
