"""How well and how fast Codenames is played."""
