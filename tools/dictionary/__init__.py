"""Makes the dictionary's data from its sources, and measures the result."""
