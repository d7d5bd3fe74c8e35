"""Long Word."""
