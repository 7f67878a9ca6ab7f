"""What every app shares. It knows of no player and no game."""
