"""What reads a campaign, and changes nothing."""
