"""The Contexto and Semantle commands."""
