"""Codenames: the rules, a model of the listener, and the roles that are played with it."""
