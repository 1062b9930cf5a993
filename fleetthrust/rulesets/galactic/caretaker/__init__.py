"""Plays a team that has no player."""
