"""Players, rounds and a table of results: for a club of people, and for a league of bots."""
