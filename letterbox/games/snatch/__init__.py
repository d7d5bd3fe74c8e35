"""Snatch."""
