"""Reads the marks on a page that has been straightened."""
