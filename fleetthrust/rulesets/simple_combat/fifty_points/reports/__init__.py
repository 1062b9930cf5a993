"""The status, reports and map."""
