"""The vocabulary for picturing a view. It knows no game, and the client knows nothing but this."""
