"""Battles, from raising them to taking their results back."""
