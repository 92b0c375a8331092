"""Pure functions from a table and a screen to what that screen is sent."""
