"""What is shown of a campaign."""
