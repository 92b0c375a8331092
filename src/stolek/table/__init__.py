"""One live table. A request is decided in `play`, stored and shown by `runner`, and pictured in `frames`."""
