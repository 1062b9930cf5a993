"""Lays out the force pages, to the millimetre, so that whatever prints them has nothing to decide."""
