"""Print and play: a game's rules and its things to cut out, as a vector PDF."""
