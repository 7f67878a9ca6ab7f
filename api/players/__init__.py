"""A player with all their games: profile, statistics, registration and deletion."""
