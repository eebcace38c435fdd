"""The REST API: a module for each group of routes, with the shapes of its requests."""
