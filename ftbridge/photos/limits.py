"""How much one file of photographs may hold. Naming these needs none of the `photo` extra."""

MOST_BYTES = 40_000_000
MOST_PIXELS = 52_000_000  # in one picture: a phone's 50-megapixel setting fits
MOST_PAGES = 30  # of a scan
