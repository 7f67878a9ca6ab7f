"""The browser game: one page, its static files and the client library."""
