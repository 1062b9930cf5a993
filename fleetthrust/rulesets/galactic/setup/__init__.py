"""Starting a series, and mustering for each campaign."""
