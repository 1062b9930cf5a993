"""The files that came with a form."""

from flask import g, request

from ftbridge.intake import Source
from ftbridge.intake.source import source_from_bytes


def uploads(name: str) -> list[Source]:
    sources = [source_from_bytes(each.filename, each.read()) for each in request.files.getlist(name) if each.filename]
    g.doubts = [line for each in sources for line in each.doubts]
    return sources
