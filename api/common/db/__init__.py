"""The database's clock, and single rows in plain SQL."""
