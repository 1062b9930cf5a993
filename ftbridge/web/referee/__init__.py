"""The referee's pages, once a campaign has begun."""
