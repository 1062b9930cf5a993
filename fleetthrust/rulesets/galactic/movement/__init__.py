"""Fleets, flights and armies on the move."""
