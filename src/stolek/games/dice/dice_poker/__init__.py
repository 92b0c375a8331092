"""Dice Poker."""
