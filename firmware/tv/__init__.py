"""The large picture, for a television or a window. It knows only the picture of the table."""
