"""A turn timer for any game on the shelf."""
