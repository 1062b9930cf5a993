"""Lays out a table from the character of its place."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import count

from fleetthrust.core.battle.plan import Terrain, Zone
from fleetthrust.core.dice import Dice
from fleetthrust.scenarios.terrain.character import CHARACTERS, IN_SPACE, Character
from fleetthrust.scenarios.terrain.kinds import KINDS
from fleetthrust.scenarios.terrain.room import Room
from fleetthrust.scenarios.terrain.ways import Between, Ways

_TRIES = 60
_CHOICES = 5  # of the spots that fit, the roomiest is taken
_USUAL_AREA = 72 * 48


def lay_out(
    character: str,
    dice: Dice,
    purpose: str,
    length: float,
    width: float,
    zones: Iterable[Zone],
    fixed: Sequence[Terrain] = (),
) -> list[Terrain]:
    """The scenario's own `fixed` pieces and all the rest, in the order in which they are drawn.

    `purpose` tells this table from the turn's others. A piece for which there is no room is left out.
    """
    recipe, in_space = CHARACTERS[character], character in IN_SPACE
    quiet, rolls = dice.aside(f"terrain/{purpose}"), count()

    def between(least: int, most: int) -> int:
        return least + quiet.roll(str(next(rolls)), most - least + 1) - 1

    room = Room(length, width, zones, gap=4 if in_space else 2)
    for piece in fixed:
        room.add(piece)
    wanted = round(len(recipe.pairs) * min(1.5, length * width / _USUAL_AREA))
    pairs = (recipe.pairs * 2)[:wanted]
    if in_space:
        if character != "clear" or not fixed:
            _middle(room, recipe.middle, between)
        for kind in pairs:
            _pair(room, kind, between)
    else:
        _countryside(room, recipe, pairs, between)
    return sorted(room.pieces, key=lambda each: {"river": 1, "road": 2, "bridge": 3, "ford": 3}.get(each.kind, 0))


def _countryside(room: Room, recipe: Character, pairs: Iterable[str], between: Between) -> None:
    ways = Ways(room, between)
    hub = next((each for each in room.pieces if each.kind in ("town", "building")), None)
    if hub is None and recipe.middle == "town":
        hub = _middle(room, "town", between)
    # A river runs through a town. Any other middle piece would be a gift to the side on whose bank it stood.
    if not (between(1, 6) <= recipe.river and ways.river()):
        hub = hub or _middle(room, recipe.middle, between)
    ways.roads(hub, recipe.side_roads)
    ways.crossings()
    for kind in pairs:
        for piece in _pair(room, kind, between):
            if kind == "town":
                ways.lane(piece)


def _sized(kind: str, between: Between, attempt: int) -> Terrain:
    """In even inches, so that its edges are on whole ones. It shrinks as room proves hard to find."""
    least, most = (each // 2 for each in KINDS[kind].across)
    most -= (most - least) * attempt // (_TRIES - 1)
    across = 2 * between(least, most)
    return Terrain(kind, 0, 0, across, across if kind in ("moon", "asteroid") else 2 * between(least, most))


def _middle(room: Room, kind: str, between: Between) -> Terrain | None:
    for attempt in range(_TRIES):
        reach = 2 + attempt // 4
        x, y = room.length // 2 + between(-reach, reach), room.width // 2 + between(-reach, reach)
        piece = replace(_sized(kind, between, attempt), x=x, y=y)
        if room.fits(piece):
            room.add(piece)
            return piece
    return None


def _pair(room: Room, kind: str, between: Between) -> list[Terrain]:
    """Each has a twin about opposite it, which is fair and does not look it. Lopsided zones may leave room for one."""
    pairs: list[list[Terrain]] = []
    alone: list[list[Terrain]] = []
    for attempt in range(_TRIES):
        piece = replace(_sized(kind, between, attempt), x=between(0, room.length), y=between(0, room.width))
        if not room.fits(piece):
            continue
        x, y = room.length - piece.x + between(-3, 3), room.width - piece.y + between(-3, 3)
        twin = Terrain(kind, x, y, piece.height, piece.width)
        apart = max(abs(x - piece.x), abs(y - piece.y)) >= (piece.width + piece.height) / 2 + 4
        if apart and room.fits(twin):
            pairs.append([piece, twin])
            if len(pairs) == _CHOICES:
                break
        else:
            alone.append([piece])
    best = max(pairs or alone or [[]], key=lambda each: min(map(room.elbow_room, each), default=0))
    for piece in best:
        room.add(piece)
    return best
