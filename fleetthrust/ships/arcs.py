"""The six fire arcs, and reading them as players write them."""

from collections.abc import Collection, Sequence

from fleetthrust.core.forms.names import nearest
from fleetthrust.core.output.wording import listed

ARCS = ("F", "FS", "AS", "A", "AP", "FP")  # clockwise from the bow
_SPELT_OUT = {"fore": "F", "forward": "F", "front": "F", "aft": "A", "rear": "A"}
_ALL_ROUND = {"all", "allround", "allaround", "allarcs", "360"}


class Misread(Exception):
    """Why a typed system makes no sense, as the end of a sentence that begins by quoting it."""

    def __init__(self, why: str, nearest: str | None = None) -> None:
        super().__init__(why)
        self.nearest = nearest


def forward(count: int) -> list[str]:
    """That many adjacent arcs about the bow."""
    first = 0 if count == len(ARCS) else -((count - 1) // 2)
    return [ARCS[(first + step) % len(ARCS)] for step in range(count)]


def arc_words(arcs: Sequence[str]) -> str:
    return "all round" if len(arcs) == len(ARCS) else "/".join(arcs)


def read_arcs(words: Sequence[str], *, gaps: bool = False) -> list[str]:
    """Arcs in clockwise order, adjacent unless `gaps`, from lower-case words: `fp f fs`, `all round`, `3 arcs`."""
    if "".join(words) in _ALL_ROUND:
        return list(ARCS)
    if words[0].isdecimal() and list(words[1:]) in ([], ["arc"], ["arcs"]):
        if int(words[0]) not in (1, 3, 5, 6):  # the others cannot be centred on the bow
            raise Misread("must name its arcs, such as F/FS.")
        return forward(int(words[0]))
    named = [_SPELT_OUT.get(word, word.upper()) for word in words if word not in ("arc", "arcs", "only", "and")]
    if not named:
        raise Misread("must name its arcs, such as F/FS.")
    for arc in named:
        if arc not in ARCS:
            raise Misread(f'names the arc "{arc}", but the arcs are {listed(ARCS)}.', nearest(arc, ARCS))
        if named.count(arc) > 1:
            raise Misread(f"names the arc {arc} twice.")
    return _clockwise(named, gaps)


def _clockwise(arcs: Collection[str], gaps: bool) -> list[str]:
    for first in range(len(ARCS)):
        run = [ARCS[(first + step) % len(ARCS)] for step in range(len(arcs))]
        if set(run) == set(arcs):
            return run
    if gaps:
        return [arc for arc in ARCS if arc in arcs]
    raise Misread(f"has arcs that are not adjacent. Clockwise from the bow they run {', '.join(ARCS)}.")
