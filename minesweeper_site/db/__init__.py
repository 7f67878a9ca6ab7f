"""Configuring, backing up and guarding the database."""
