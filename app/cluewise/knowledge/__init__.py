"""Sources of evidence on whether a clue points at a card. Each is one file."""
