"""The player that the program provides for an absent empire."""
