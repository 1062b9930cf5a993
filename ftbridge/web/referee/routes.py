"""The referee's blueprint, with the modules that put their routes on it."""

from ftbridge.web.referee import adjusting, battles, books, links_page, printing, week
from ftbridge.web.referee.acting import pages

__all__ = ["adjusting", "battles", "books", "links_page", "pages", "printing", "week"]
