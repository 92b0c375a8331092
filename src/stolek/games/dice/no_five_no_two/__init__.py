"""No Five, No Two."""
