"""Ship, Captain and Crew."""
