"""The Codenames commands."""
