"""Makes the dictionary's data from SCOWL and WordNet, and measures the result."""
