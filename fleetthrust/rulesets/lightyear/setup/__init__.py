"""The start of a campaign, and empires that join or leave it."""
