"""Finds room on a map that is in play for one more seat: a capital, a colony and two sites."""

from collections.abc import Iterable, Iterator, Sequence, Set
from dataclasses import dataclass
from itertools import combinations

from fleetthrust.core.dice import Dice
from fleetthrust.space.hexes import Hex, distance, ring
from fleetthrust.space.starmap import StarMap, System

CAPITALS_APART = range(8, 13)  # the map's own spacing is followed, as far as it is within these
SECLUSION = 6  # the least from a new capital to anyone's colony or ships
ELBOW_ROOM = 5  # the same for its other systems, where there is a choice
HOME_RANGES = (3, 4)  # from the capital to those
CRAMPED_RANGES = range(3, 11)  # and where it has been put among others
OUTLIERS = 3  # its colony and its two sites
BAND = 4  # a capital's place is looked for in this many rings at a time
FURTHEST = 200


@dataclass
class Home:
    capital: Hex
    colony: Hex
    sites: list[Hex]


@dataclass
class Surveyor:
    starmap: StarMap
    capitals: Sequence[Hex]  # the rivals'; there must be at least one
    held: Set[Hex]  # where anyone has a colony or ships
    dice: Dice

    def fair_home(self) -> Home | None:
        """Its capital faces two rivals, so as to be nobody's problem alone, but is not hemmed in by more."""
        closest = min((distance(a, b) for a, b in combinations(self.capitals, 2)), default=0)
        apart = max(CAPITALS_APART[0], min(closest, CAPITALS_APART[-1]))
        for least in range(apart, FURTHEST, BAND):
            band = {hex for each in self.capitals for reach in range(least, least + BAND) for hex in ring(each, reach)}
            spots = [hex for hex in band if self._to_rivals(hex)[0] >= least and self._is_clear(hex, SECLUSION)]
            for capital in sorted(self.dice.draw("capital", spots), key=self._awkwardness):
                if home := self.home_at(capital):
                    return home
        return None

    def home_at(self, capital: Hex) -> Home | None:
        """The colony lies towards the war, and the sites away from it. None if there is no room for them."""
        placed = [capital]
        for number in range(OUTLIERS):
            if (spots := next(filter(None, self._outlying(placed)), None)) is None:
                return None
            pick = max if number else min
            placed.append(pick(self.dice.draw(f"outlier {number}", spots), key=lambda hex: self._to_rivals(hex)[0]))
        return Home(capital, placed[1], placed[2:])

    def has_room(self, hex: Hex) -> bool:
        """For a new system: all its hexes are on the grid, in no other system, and empty."""
        hexes = (hex, *ring(hex, 1))
        return len(hexes) == 7 and not any(self.starmap.system_at(each) or each in self.held for each in hexes)

    def lanes(self, home: Home) -> list[tuple[Hex, Hex]]:
        """From the capital to its other systems, and from its colony and a site to the nearest that lead to a rival.

        Where there is a choice, no lane opens straight into a rival's capital system.
        """
        starmap = self.starmap
        capital = starmap.system_at(home.capital) or System("", home.capital)
        colony, *sites = (System("", hex) for hex in (home.colony, *home.sites))
        pairs = [(capital, each) for each in (colony, *sites)]
        linked = [
            each
            for each in starmap.systems
            if each is not capital and any(starmap.leads(each.hex, rival) for rival in self.capitals)
        ]
        linked = [each for each in linked if not any(starmap.system_at(hex) is each for hex in self.capitals)] or linked
        for starts in ([colony], sites):
            ways = [(start, end) for start in starts for end in linked]
            if way := min(ways, key=lambda way: distance(way[0].hex, way[1].hex), default=None):
                pairs.append(way)
                linked = [each for each in linked if each is not way[1]] or linked
        return _with_gates(pairs, {hex for lane in starmap.lanes for hex in lane})

    def _outlying(self, placed: list[Hex]) -> Iterator[list[Hex]]:
        """The hexes free for another system, ring by ring from the capital: first with elbow room, then without."""
        for ranges, room in ((HOME_RANGES, ELBOW_ROOM), (CRAMPED_RANGES, 0)):
            for reach in ranges:
                apart = (hex for hex in ring(placed[0], reach) if all(distance(hex, each) > 2 for each in placed))
                yield [hex for hex in apart if self._is_clear(hex, room)]

    def _is_clear(self, hex: Hex, room: int) -> bool:
        return self.has_room(hex) and all(distance(hex, each) >= room for each in self.held)

    def _to_rivals(self, hex: Hex) -> list[int]:
        return sorted(distance(hex, capital) for capital in self.capitals)

    def _awkwardness(self, hex: Hex) -> list[int]:
        """Least when both of the two nearest rivals are near, and then when the third is far off."""
        rivals = self._to_rivals(hex)
        return [max(rivals[:2]), *(-steps for steps in rivals[2:3]), -rivals[0]]


def _with_gates(pairs: Iterable[tuple[System, System]], used: set[Hex]) -> list[tuple[Hex, Hex]]:
    """Each lane ends in the outer hex nearest to its other end, sharing it only if all are in use."""

    def gate(system: System, far: System) -> Hex:
        hex = min(system.hexes[1:], key=lambda each: (each in used, distance(each, far.hex)))
        used.add(hex)
        return hex

    return [(gate(a, b), gate(b, a)) for a, b in pairs]
