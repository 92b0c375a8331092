"""What each request does, and what happens by itself: functions from a table to a `Change`."""
