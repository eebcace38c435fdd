"""How well and how fast Contexto and Semantle are solved."""
