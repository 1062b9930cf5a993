"""The book of the war, as pages."""
