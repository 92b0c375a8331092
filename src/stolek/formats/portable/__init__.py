"""PGN and PDN, which share their tags, comments and variations, and differ in their moves."""
