"""What only the referee may do."""
