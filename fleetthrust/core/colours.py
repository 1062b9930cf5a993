"""Empires' colours: what may be typed for one, who gets which, and the shades that keep writing readable."""

import colorsys
import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Annotated

from pydantic import AfterValidator

from fleetthrust.core.forms.base import Name
from fleetthrust.core.forms.names import fold_key
from fleetthrust.core.output.wording import listed

NAMED = {
    "red": "#b3300b",
    "blue": "#005a9c",
    "green": "#00704f",
    "gold": "#8a6500",
    "violet": "#763a96",
    "grey": "#4d4d4d",
    "orange": "#a85200",
    "pink": "#a82d6e",
    "teal": "#007c80",
    "cyan": "#22c7e6",
    "navy": "#14245e",
    "lime": "#8fd422",
    "olive": "#666b14",
    "yellow": "#f5d514",
    "brown": "#6b4020",
    "crimson": "#b80f35",
    "maroon": "#701024",
    "magenta": "#c410b5",
    "silver": "#b8bcc2",
    "black": "#111111",
    "white": "#ffffff",
}
STOCK = list(NAMED)[:8]  # dealt to the empires that choose none
_ALSO = {"purple": "violet", "gray": "grey"}
_READABLE = 4.5  # the contrast that WCAG asks of text
_WHITE, _BLACK = (255, 255, 255), (0, 0, 0)
_Rgb = tuple[int, ...]


def _colour(typed: str) -> str:
    word = fold_key(typed)
    if (name := _ALSO.get(word, word)) in NAMED:
        return name
    if digits := re.fullmatch(r"#?([0-9a-f]{6})", word):  # a shell takes a word that starts with # for a comment
        return f"#{digits[1]}"
    raise ValueError(f"it must be a code such as #008080, or one of {listed(sorted(NAMED), 'or')}")


Colour = Annotated[Name, AfterValidator(_colour)]


@dataclass(frozen=True)
class Shades:
    """Each is `#rrggbb`."""

    solid: str
    ink: str  # black or white, for writing on the solid shade
    dark: str  # for lines on white paper
    pale: str  # to go under black writing

    @property
    def is_light(self) -> bool:
        return self.ink == "#000000"


def shades(colour: str) -> Shades:
    """They are written afresh from numbers, so nothing that was typed reaches a page."""
    solid = dark = tuple(bytes.fromhex(NAMED.get(colour, colour).removeprefix("#")))
    while _contrast(dark, _WHITE) < _READABLE:
        dark = tuple(each * 9 // 10 for each in dark)
    ink = max(_WHITE, _BLACK, key=lambda each: _contrast(solid, each))
    hue, light, strength = colorsys.rgb_to_hls(*(each / 255 for each in solid))
    pale = tuple(round(each * 255) for each in colorsys.hls_to_rgb(hue, max(light, 0.87), min(strength, 0.8)))
    return Shades(*(f"#{bytes(each).hex()}" for each in (solid, ink, dark, pale)))


def colours_of(empires: Iterable[str], chosen: Mapping[str, str]) -> dict[str, str]:
    """One that has not chosen gets the colour in its name if that is free, or else the next in stock."""
    names = list(empires)
    words = {name: [_ALSO.get(each, each) for each in re.findall(r"\w+", name.lower())] for name in names}
    wishes = {name: [each for each in words[name] if each in NAMED] for name in names}
    return shared_out(wishes, STOCK, chosen)


def shared_out(wishes: Mapping[str, list[str]], stock: list[str], settled: Mapping[str, str]) -> dict[str, str]:
    """First wishes go first, and nothing is given twice while the stock lasts."""
    given = {name: settled[name] for name in wishes if name in settled}
    for name, wished in wishes.items():
        if name not in given and wished and wished[0] not in given.values():
            given[name] = wished[0]
    for index, (name, wished) in enumerate(wishes.items()):
        if name not in given:
            left = (each for each in (*wished, *stock) if each not in given.values())
            given[name] = next(left, stock[index % len(stock)])
    return {name: given[name] for name in wishes}


def _contrast(one: _Rgb, other: _Rgb) -> float:
    dim, bright = sorted(map(_luminance, (one, other)))
    return (bright + 0.05) / (dim + 0.05)


def _luminance(colour: _Rgb) -> float:
    red, green, blue = (each / 255 / 12.92 if each <= 10 else ((each / 255 + 0.055) / 1.055) ** 2.4 for each in colour)
    return float(0.2126 * red + 0.7152 * green + 0.0722 * blue)
