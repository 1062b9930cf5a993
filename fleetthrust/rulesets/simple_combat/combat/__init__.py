"""Fights: by dice, by hand or at the table."""
