"""Live tables: who sits where, what each screen is sent, what happens by itself, and the store."""
