"""The lasting character of a place, and the terrain that it puts on a table."""
