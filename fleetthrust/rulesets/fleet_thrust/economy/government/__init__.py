"""Politics, policies, diplomacy and research."""
