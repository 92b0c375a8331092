"""General ways to choose a move. A game's `bot.py` puts them to work."""
