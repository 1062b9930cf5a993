"""The campaign in a browser: a thin layer on `Campaign`."""
