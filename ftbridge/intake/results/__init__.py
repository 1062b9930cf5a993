"""Results from a filled pack or the terminal."""
