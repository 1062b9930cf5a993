"""What a team taps, and the orders that each thing takes."""
