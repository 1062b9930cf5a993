"""Fleets and troops on the move, and their supply."""
