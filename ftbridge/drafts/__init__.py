"""Orders that have not been sent."""
