"""What the caretaker makes of its enemies, from what is in sight and what it has seen lately."""

from collections.abc import Iterable
from dataclasses import dataclass
from math import ceil

from fleetthrust.rulesets.lightyear.state import Contact, Design, Unit
from fleetthrust.rulesets.lightyear.war import War

MENDING = 12  # the weeks over which it supposes that damage is made good
USUAL_MOVEMENT = 5  # of a class that it does not know
AUXILIARIES = {"construction", "transport", "tender"}


@dataclass
class Squadron:
    """The ships of one enemy that were last seen together."""

    owner: str
    at: str
    gone: int  # weeks since they left; 0 if they are in sight
    power: float
    pace: int
    roams: bool  # somebody gives it orders


def rating(design: Design) -> float:
    return (design.attack + design.defence) / 2


def power(units: Iterable[Unit]) -> float:
    return sum(rating(each.design) * each.left / each.design.endurance for each in units)


def is_scout(design: Design) -> bool:
    return design.kind == "ship" and rating(design) <= 1 and not AUXILIARIES & set(design.devices)


def is_warship(design: Design) -> bool:
    return design.kind == "ship" and rating(design) > 1 and not AUXILIARIES & set(design.devices)


def is_pirate(war: War, owner: str, design: Design) -> bool:
    return not war.state.empires[owner].player and design.name == war.tables.lightyear_game_economy.pirate.get("name")


class EnemyEstimate:
    def __init__(self, war: War, empire: str, turn: int) -> None:
        self.war, self.own, self.turn = war, war.state.empires[empire], turn
        self.watched, capital = war.watched(empire), war.capital_of(empire)
        self._capital = rating(capital.design) if capital else 1
        self._classes = {(d.name, d.endurance): d for d in (*self.own.designs.values(), *self.own.known)}
        self.hostile = [each for each in war.state.units.values() if war.opposed(empire, each.owner)]
        in_sight = {each.id: each for each in self.hostile if each.kind == "ship" and each.force and each.at}
        bands: dict[tuple[str, str, int], list[tuple[Design, float]]] = {}
        for id, unit in in_sight.items():
            ship = self._like(unit.design), self._state(self.own.contacts.get(id))
            bands.setdefault((unit.owner, unit.at or "", 0), []).append(ship)
        for id, seen in self.own.contacts.items():
            if id not in in_sight and seen.kind == "ship" and war.opposed(empire, seen.owner):
                ship = self._like(Design(seen.design, "ship", 0, 0, seen.endurance)), self._state(seen)
                bands.setdefault((seen.owner, seen.at, max(1, turn - 1 - seen.week)), []).append(ship)
        pirates = {key for key, ships in bands.items() if all(is_pirate(war, key[0], each) for each, _ in ships)}
        self.pirates = {at for _, at, gone in pirates if not gone}  # they start no battle, so they are no threat
        self.squadrons = [self._squadron(*key, ships) for key, ships in bands.items() if key not in pirates]

    def weeks(self, one: str, other: str, pace: int) -> int:
        return ceil(self.war.distance(one, other) / max(1, pace))

    def arrival(self, squadron: Squadron, at: str) -> int:
        """The fewest weeks in which it could be there. One that has been gone too long for that went elsewhere."""
        trip = self.weeks(squadron.at, at, squadron.pace)
        return trip - squadron.gone if trip > squadron.gone else trip + 1

    def met_at(self, at: str, weeks: int) -> float:
        """The strongest enemy that a fleet may meet there in that many weeks. One in sight takes a week to react."""
        found: dict[str, float] = {}
        for base in (each for each in self.hostile if each.kind == "base" and each.at == at):
            found[base.owner] = found.get(base.owner, 0) + self.base_power(base)
        seats = set(found)
        for each in self.squadrons:
            there = each.at == at and (not each.gone or at not in self.watched)
            relieves = each.roams and each.owner in seats and (each.gone or self.arrival(each, at) < weeks)
            if there or relieves:
                found[each.owner] = found.get(each.owner, 0) + each.power
        return max(found.values(), default=0)

    def within(self, at: str, weeks: int) -> float:
        """The strongest squadron that could be there in that many weeks."""
        return max((e.power for e in self.squadrons if e.roams and self.arrival(e, at) <= weeks), default=0)

    def base_power(self, base: Unit) -> float:
        unseen = base.at not in self.watched and not base.design.attack
        whole = self._capital if unseen else rating(self._like(base.design))
        return whole * self._state(self.own.contacts.get(base.id))

    def garrison(self, at: str) -> float:
        """On the planet. Where it cannot see, it expects troops in proportion to the colony."""
        if at in self.watched:
            troops = (e for e in self.hostile if e.kind == "grunt" and e.at == at and not (e.force or e.garrisons))
            return sum(rating(self._like(each.design)) for each in troops)
        colony = self.war.state.systems[at].colony
        return colony.size // 4 * 2 if colony else 0

    def _like(self, seen: Design) -> Design:
        """A class whose ratings it lacks is taken to be like its own of that name, or else as strong as it is large."""
        size = seen.endurance
        guess = Design(seen.name, seen.kind, size, size, size, USUAL_MOVEMENT)
        return seen if seen.attack else self._classes.get((seen.name, size), guess)

    def _state(self, seen: Contact | None) -> float:
        return 1 - seen.lost / seen.endurance * max(0, 1 - (self.turn - seen.fought) / MENDING) if seen else 1

    def _squadron(self, owner: str, at: str, gone: int, ships: list[tuple[Design, float]]) -> Squadron:
        empire, fighting = self.war.state.empires[owner], [each for each in ships if not is_scout(each[0])]
        roams = not empire.out if empire.player else self.war.settings.pirates_and_rebels == "caretaker"
        pace = min((design.movement for design, _ in fighting), default=0)
        strength = sum(rating(design) * state for design, state in fighting)
        return Squadron(owner, at, gone, strength, pace, roams and pace > 0)
