"""Finds a force page in a picture, and lays it flat against its plan."""
