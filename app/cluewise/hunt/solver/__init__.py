"""The reasoning that both games share: from rows, to a posterior, to the next word."""
