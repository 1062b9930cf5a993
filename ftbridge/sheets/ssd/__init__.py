"""Ship system displays: `lay_out` a design once, then make the `svg` of each ship with its own damage."""

from ftbridge.sheets.ssd.drawing import Box
from ftbridge.sheets.ssd.layout import Display, lay_out
from ftbridge.sheets.ssd.svg import svg

__all__ = ["Box", "Display", "lay_out", "svg"]
