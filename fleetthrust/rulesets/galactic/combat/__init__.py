"""Battles, and the taking of systems."""
