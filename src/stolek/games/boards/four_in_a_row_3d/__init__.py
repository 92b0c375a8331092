"""3D Four in a Row."""
