"""The large picture, for a television or a window, drawn with pygame."""
