"""Money: where it comes from, and what it buys."""
