"""The referee's changes."""
