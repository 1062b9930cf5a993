"""Starting a campaign in the browser."""
