"""Where an empire has eyes, and which designs it knows."""

from collections import Counter
from collections.abc import Iterable

from fleetthrust.core.output.events import EVERYBODY, Audience
from fleetthrust.core.output.wording import listed
from fleetthrust.rulesets.fleet_thrust.war import War
from fleetthrust.ships.design import Design
from fleetthrust.space.hexes import Hex

UNSEEN_BASE = Design("unidentified base", 1, 1, 0, 0, ftl=False, base=True, summary=True, armed=False)


class KnownDesigns(dict[str, Design]):
    """A ship of a class not met has an outline, which can be looked up but is in no list, order or hint."""

    def __init__(self, known: dict[str, Design]) -> None:
        super().__init__(known)
        self.outlines = {UNSEEN_BASE.name: UNSEEN_BASE}

    def __missing__(self, name: str) -> Design:
        return self.outlines[name]


def outline(war: War, design: Design) -> Design:
    """Its size, and a guess at the rest that is made from the size alone."""
    points = design.mass * war.tables.lightyear_intelligence.watch.points_per_ten_mass // 10
    kind = design.role or "ship"
    name, thrust = f"unidentified {kind} of mass {design.mass:,}", 0 if design.base else 2
    return Design(name, design.mass, 1, thrust, points, base=design.base, summary=True, size_class=kind)


def tally(names: Iterable[str]) -> str:
    return listed(f"{number} x {name}" for name, number in sorted(Counter(names).items()))


def posts_of(war: War, empires: set[str]) -> set[Hex]:
    """The hexes of their colonies, ships and troops."""
    posts = {each.hex for each in war.colonies.values() if each.owner in empires}
    posts.update(each.hex for each in war.squadrons.values() if each.owner in empires)
    posts.update(war.hex_of(each) for each in war.brigades.values() if each.owner in empires)
    return posts


def around(war: War, hexes: set[Hex]) -> set[Hex]:
    """These hexes, and the whole of any system that one of them is in."""
    systems = {system.name: system for hex in hexes if (system := war.state.starmap.system_at(hex))}
    return hexes.union(*(system.hexes for system in systems.values()))


def in_sight(war: War, empire: str) -> set[Hex]:
    """Allies share what they see."""
    return around(war, posts_of(war, war.friends_of(empire)))


def unknown_designs(war: War, empire: str) -> set[str]:
    """Others' secret designs that neither it nor an ally has met or stolen, and that it has none of."""
    unknown = {design for each in war.empires.values() for design in each.intelligence.secrets}
    if unknown:
        for friend in war.friends_of(empire):
            files = war.empires[friend].intelligence
            unknown.difference_update(files.secrets, files.met)
        unknown.difference_update(
            war.empires[empire].classes,
            war.empires[empire].plans,
            (design for design, owners in war.state.owners.items() if empire in owners),
            (ship.design for ship, _ in war.ships_of(empire)),
            (slip.design for colony in war.colonies_of(empire) for slip in colony.slips),
        )
    return unknown


def those_who_know(war: War, design: str) -> Audience:
    knowing = [each for each in war.empires if design not in unknown_designs(war, each)]
    return knowing if war.settings.fog and len(knowing) < len(war.empires) else EVERYBODY


def keep_secret(war: War, empire: str, design: str) -> None:
    """Only for a design that nobody has yet been shown: one that vanished from their lists would say who built it."""
    if design not in (secrets := war.empires[empire].intelligence.secrets):
        secrets.append(design)


def meet(war: War, empire: str, designs: set[str]) -> None:
    files = war.empires[empire].intelligence
    secret = {design for each in war.empires.values() for design in each.intelligence.secrets}
    files.met += sorted((designs & secret).difference(files.secrets, files.met))


def keep_starting_secrets(war: War) -> None:
    """A design that is not in the book is the secret of its owners, and of all with ships or miniatures of it."""
    for empire in war.empires.values():
        owned = (design for design, owners in war.state.owners.items() if empire.name in owners)
        for design in (*(ship.design for ship, _ in war.ships_of(empire.name)), *empire.models, *owned):
            if design in war.designs and not war.designs[design].book:
                keep_secret(war, empire.name, design)
