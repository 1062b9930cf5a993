"""A battle as the table sees it, and its result."""
