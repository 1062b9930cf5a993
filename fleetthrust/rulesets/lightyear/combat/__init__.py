"""Battles in space and on planets."""
