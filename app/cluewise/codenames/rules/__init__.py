"""The rules of the game, free of models, HTTP and storage."""
