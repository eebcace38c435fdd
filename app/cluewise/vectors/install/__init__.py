"""Getting a model: downloads, imports and the first run."""
