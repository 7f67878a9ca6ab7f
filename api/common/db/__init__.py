"""The database's clock, single rows in plain SQL, and long work in batches."""
