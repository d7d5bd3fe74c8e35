"""V for Victory."""
