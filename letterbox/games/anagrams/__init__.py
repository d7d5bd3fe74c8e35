"""Anagrams, or Words Alive."""
