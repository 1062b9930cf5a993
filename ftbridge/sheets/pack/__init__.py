"""A battle's pack."""
