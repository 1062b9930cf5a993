"""Starting a campaign, and joining or leaving one."""
