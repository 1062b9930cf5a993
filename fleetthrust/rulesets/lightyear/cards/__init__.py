"""What a player taps, and the orders that each thing takes."""
