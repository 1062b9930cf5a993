"""Sector Assault: two powers, and five systems in a line."""
