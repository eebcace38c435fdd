"""Word vectors: getting them, storing them and looking words up."""
