"""Reading boards and key cards from photos and screenshots. See docs/photos.md."""
