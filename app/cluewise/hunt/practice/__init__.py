"""Games against this server, played by a person or by the solver."""
