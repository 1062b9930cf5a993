"""Prints a page for a test to read."""

from ftbridge.sheets.pdf import printed


def as_pdf(html):
    return printed(html).pdf
