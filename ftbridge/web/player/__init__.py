"""A player's pages, made from that empire's view alone. The referee may read any player's."""
