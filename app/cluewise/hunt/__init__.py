"""Contexto and Semantle: hunting for a secret word."""
