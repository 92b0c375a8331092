"""What the games of stones in a row share: their lines, and how much a place is worth."""
