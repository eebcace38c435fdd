"""Codenames rooms hosted on this server."""
