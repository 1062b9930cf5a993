"""How fair a start is, and which battles are worth an evening."""
