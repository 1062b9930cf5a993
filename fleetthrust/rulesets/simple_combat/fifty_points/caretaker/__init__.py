"""Plays a power to win: envoys win systems over, freighters run convoys and haul, and fleets do the fighting."""
