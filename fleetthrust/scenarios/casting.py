"""Who plays which part in a scenario, if it fits at all."""

from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from itertools import zip_longest

from fleetthrust.scenarios.areas import APART, Area, Spot, spare_spots
from fleetthrust.scenarios.situation import Force, Situation
from fleetthrust.scenarios.tables import Marks, Role, Scenario, Trait, Weighing
from fleetthrust.scenarios.weighing import Piece, in_waves, odds, opening, pieces_of, weight

_GOING = Fraction(3, 4)  # of its base move, which a platoon makes good across country


@dataclass
class Party:
    """A side, weighed."""

    force: Force
    pieces: list[Piece]
    traits: set[Trait]

    @property
    def unescorted(self) -> bool:
        return all(each.id in self.force.transports for each in self.pieces)

    def marked(self, marks: Marks | None) -> list[Piece]:
        if not marks:
            return []
        force, ids = self.force, [each.id for each in sorted(self.pieces, key=lambda each: -each.weight)]
        if marks == "flagship":
            fighting = [id for id in ids if id not in force.bases + force.transports] or ids
            ids = [force.flagship] if force.flagship in ids else fighting[:1]
        elif marks == "cripple":
            ids = [id for id in ids if id in force.cripples and id not in force.bases][:1]
        else:
            ids = force.bases if marks == "base" else force.transports
        return [each for each in self.pieces if each.id in ids]


@dataclass
class Lineup:
    """The two who set the scenario, the likelier attacker first, and any others."""

    principals: tuple[Party, Party]
    others: list[Party]
    short: bool  # the odds are long


@dataclass
class Cast:
    scenario: Scenario
    parties: list[Party]  # the attacker, the defender, and any others
    short: bool
    figures: Weighing

    @property
    def turn_limit(self) -> int:
        return min(self.scenario.turns, self.figures.short_game_turns) if self.short else self.scenario.turns

    @cached_property
    def timetables(self) -> list[list[Piece]]:
        """Each party's pieces, with the turns on which they arrive."""
        against, timetables = min(opening(party.pieces) for party in self.parties[:2]), []
        for party, role in zip_longest(self.parties, self.scenario.roles):
            needed = {*party.force.bases, *(each.id for each in party.marked(role.marks if role else None))}
            timetables.append(in_waves(party.pieces, against, needed, self.turn_limit, self.figures))
        return timetables

    @cached_property
    def spots(self) -> list[Spot]:
        """Where the other sides set up."""
        return spare_spots(len(self.parties) - 2, self._starts, [*self.scenario.goals, *self.scenario.terrain])

    @property
    def has_room(self) -> bool:
        areas = [area for area, _ in self.spots]
        return all(area.gap(other) >= APART for n, area in enumerate(areas) for other in self._starts + areas[:n])

    @cached_property
    def _starts(self) -> list[Area]:
        return [area for role in self.scenario.roles for area in (role.zone, role.entry)]

    @property
    def opening_odds(self) -> Fraction:
        return odds(opening(self.timetables[0]), opening(self.timetables[1]))


def line_up(situation: Situation, figures: Weighing) -> Lineup:
    """The two heaviest set the scenario, but pirates give way to players."""
    parties = [Party(force, pieces_of(force, figures), _told(force)) for force in situation.forces]
    ranked = sorted(parties, key=lambda each: (each.force.pirates, -weight(each.pieces)))
    heavier, lighter = sorted(ranked[:2], key=lambda each: -weight(each.pieces))
    for party in parties:
        party.traits |= {marks for marks in ("base", "transports", "cripple") if party.marked(marks)}
    if heavier.force.waiting and lighter.force.waiting:  # a second week of one fight: whoever has a stake defends
        for party in (heavier, lighter):
            if not party.traits & {"at-home", "base"}:
                party.traits.remove("waiting")
    percent = 100 * odds(weight(heavier.pieces), weight(lighter.pieces))
    if percent > figures.even_percent:
        heavier.traits.add("stronger")
        lighter.traits.add("weaker")
    first, second = sorted((heavier, lighter), key=lambda each: ("base" in each.traits, "waiting" in each.traits))
    return Lineup((first, second), ranked[2:], percent > figures.long_percent)


def _told(force: Force) -> set[Trait]:
    facts: dict[Trait, bool] = {
        "waiting": force.waiting,
        "raiding": force.raiding,
        "pirates": force.pirates,
        "cut-off": force.cut_off,
        "at-home": force.at_home,
        "yard": force.yard,
        "landing": force.landing,
        "ships-overhead": force.ships_overhead,
    }
    return {trait for trait, holds in facts.items() if holds}


def cast_if_it_fits(scenario: Scenario, situation: Situation, lineup: Lineup, figures: Weighing) -> Cast | None:
    if (
        not scenario.chances
        or scenario.planet not in (None, bool(situation.planet))
        or (scenario.characters and situation.character not in scenario.characters)
        or (scenario.two_sides_only and lineup.others)
    ):
        return None
    for pair in (lineup.principals, lineup.principals[::-1]):
        cast = Cast(scenario, [*pair, *lineup.others], lineup.short, figures)
        if all(
            _suits(party, role, lineup.short) and _can_get_there(party, role, scenario, cast.turn_limit, situation.kind)
            for party, role in zip(pair, scenario.roles, strict=True)
        ):
            return cast if cast.has_room else None
    return None


def _suits(party: Party, role: Role, short: bool) -> bool:
    return (
        party.traits.issuperset(role.needs)
        and party.traits.isdisjoint(role.lacks)
        and (not role.marks or bool(party.marked(role.marks)))
        and (role.unarmed or role.marks == "transports" or not party.unescorted)
        and (role.long_odds or not (short and "weaker" in party.traits))
    )


def _can_get_there(party: Party, role: Role, scenario: Scenario, turns: int, kind: str) -> bool:
    """Whether half of those who must make the journey can. A ship keeps half its thrust for turning."""
    if not role.must_reach:
        return True
    distance = min(role.zone.gap(goal) for goal in scenario.goals if goal.name == role.must_reach)
    travellers = party.marked(role.marks) or party.pieces

    def reach(piece: Piece) -> Fraction:
        if kind == "ground":
            return piece.speed * turns * _GOING
        return role.velocity * turns + Fraction(piece.speed * turns * (turns + 1), 4)

    return 2 * weight(each for each in travellers if each.speed and reach(each) >= distance) >= weight(travellers)
