"""Order and result files for a player to fill in."""
