"""LightYear on its own: abstract units on a map of light years."""
