"""What a player taps to give orders."""
