"""The Flask face: pages and the REST API."""
