"""LightYear's economy."""
