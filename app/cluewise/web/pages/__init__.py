"""The routes that give HTML. What a page does, it does through the API."""
