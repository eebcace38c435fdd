"""Reading live games, from a local replica."""
