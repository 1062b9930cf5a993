"""Money, and all that it buys."""
