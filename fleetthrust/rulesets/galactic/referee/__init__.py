"""What the referee can change."""
