"""Plays an empire from its own view: for an absent player, a solo player's opponent, or pirates and rebels."""
