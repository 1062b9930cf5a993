"""Two campaigns that are fought by Simple Combat."""
