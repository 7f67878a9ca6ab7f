"""A class, an office or some friends."""
