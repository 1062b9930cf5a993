"""Ship system displays: `lay_out` a design once, then make the `svg` of each ship with its own damage."""

from ftbridge.sheets.ssd.drawing import Box
from ftbridge.sheets.ssd.layout import Display, lay_out, lay_out_for_screen
from ftbridge.sheets.ssd.svg import svg

__all__ = ["Box", "Display", "lay_out", "lay_out_for_screen", "svg"]
