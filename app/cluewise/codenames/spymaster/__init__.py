"""Choosing clues by the chance of winning."""
