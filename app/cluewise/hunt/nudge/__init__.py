"""Help by steps, for a player who wants to find the secret."""
