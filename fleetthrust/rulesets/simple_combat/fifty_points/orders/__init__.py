"""A turn's orders."""
