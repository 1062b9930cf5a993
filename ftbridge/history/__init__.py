"""Going back: undo, amending, export and restore."""
