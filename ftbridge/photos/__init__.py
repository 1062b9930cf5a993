"""Reads marked sheets from photographs."""
