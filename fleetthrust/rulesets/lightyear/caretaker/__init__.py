"""Orders for an empire whose player is away."""
