"""Starting a game, joining it and leaving it."""
