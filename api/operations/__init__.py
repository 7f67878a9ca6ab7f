"""Running a site: moderation, pruning, imports, demo data, and its health and schema."""
