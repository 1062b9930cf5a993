"""Supply lines: how far each hex is from a friendly planet, by a path that no enemy holds."""

from collections.abc import Callable, Set
from dataclasses import dataclass
from functools import lru_cache

from fleetthrust.space.hexes import Hex
from fleetthrust.space.starmap import StarMap


@dataclass(frozen=True)
class SupplyLines:
    lengths: dict[Hex, int]  # of every hex that is in supply
    fed_from: dict[Hex, Hex]

    def length(self, hex: Hex) -> int | None:
        """Steps to the nearest source; None is out of supply."""
        return self.lengths.get(hex)

    def line(self, hex: Hex) -> list[Hex]:
        """From this hex to its source, both included; empty if it is out of supply."""
        line = [hex] if hex in self.lengths else []
        while line and line[-1] in self.fed_from:
            line.append(self.fed_from[line[-1]])
        return line


def supply_lines(starmap: StarMap, sources: Set[Hex], blocked: Set[Hex], reach: int) -> SupplyLines:
    """Supply reaches a blocked hex but goes no further, so a blockaded planet feeds only its own hex."""
    return _traced(starmap.adjacent, frozenset(sources), frozenset(blocked), reach)


@lru_cache(maxsize=32)  # a forecast traces the same lines for week after week
def _traced(
    adjacent: Callable[[Hex], tuple[Hex, ...]], sources: frozenset[Hex], blocked: frozenset[Hex], reach: int
) -> SupplyLines:
    edge = sorted(sources)  # a set's order differs from one run to the next
    lengths = dict.fromkeys(edge, 0)
    fed_from: dict[Hex, Hex] = {}
    for here in edge:
        if here in blocked or lengths[here] >= reach:
            continue
        for there in adjacent(here):
            if there not in lengths:
                lengths[there], fed_from[there] = lengths[here] + 1, here
                edge.append(there)
    return SupplyLines(lengths, fed_from)
