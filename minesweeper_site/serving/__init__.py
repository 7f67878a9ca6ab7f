"""The web server, its workers and its signals."""
