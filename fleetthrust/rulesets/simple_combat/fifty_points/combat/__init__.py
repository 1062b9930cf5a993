"""Fights in space, and taking planets."""
