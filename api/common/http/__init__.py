"""Requests and responses as Django sees them, before and after any view."""
