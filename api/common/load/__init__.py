"""Keeping moves quick while others ask for a great deal."""
