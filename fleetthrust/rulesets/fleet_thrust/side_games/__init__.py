"""A convoy raid for two enemies who have no battle to play."""
