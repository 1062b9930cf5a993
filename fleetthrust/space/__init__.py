"""The hex map: star systems, routes, supply lines and planets."""
