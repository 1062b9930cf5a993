"""Files as people really save them, read into checked forms or refused with every problem and its line."""

from ftbridge.intake.document import Document, parse_toml, read_form
from ftbridge.intake.source import LARGEST_FILE, Source, read_bytes, read_source, source_from_bytes

__all__ = [
    "LARGEST_FILE",
    "Document",
    "Source",
    "parse_toml",
    "read_bytes",
    "read_form",
    "read_source",
    "source_from_bytes",
]
