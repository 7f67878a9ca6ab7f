"""The replay files of other programs: one module for each format."""
