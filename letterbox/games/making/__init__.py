"""Word Making."""
