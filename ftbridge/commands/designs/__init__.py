"""Adding designs to a campaign."""
