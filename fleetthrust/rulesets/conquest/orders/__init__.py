"""What a player may order, and carrying it out."""
