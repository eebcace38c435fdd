"""Codenames: boards, legality, the listener, the spymaster, the guesser and the rules."""
