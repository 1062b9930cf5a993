"""Who plays which part in a scenario, if it fits at all."""

from dataclasses import dataclass
from fractions import Fraction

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

    def marked(self, marks: Marks | None) -> list[Piece]:
        force, ids = self.force, [each.id for each in sorted(self.pieces, key=lambda each: -each.weight)]
        if marks == "flagship":
            fighting = [id for id in ids if id not in force.bases + force.transports] or ids
            ids = [force.flagship] if force.flagship in ids else fighting[:1]
        elif marks == "cripple":
            ids = [id for id in ids if id in force.cripples and id not in force.bases][:1]
        else:
            ids = force.bases if marks == "base" else force.transports if marks else []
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
    turn_limit: int
    parties: list[Party]  # the attacker, the defender, and any others
    timetables: list[list[Piece]]  # each party's
    short: bool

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
    turns = _turn_limit(scenario, lineup, figures)
    for pair in (lineup.principals, lineup.principals[::-1]):
        if all(
            _suits(party, role, lineup.short) and _can_get_there(party, role, scenario, turns, situation.kind)
            for party, role in zip(pair, scenario.roles, strict=True)
        ):
            return cast_as(scenario, list(pair), lineup, figures)
    return None


def cast_as(scenario: Scenario, pair: list[Party], lineup: Lineup, figures: Weighing) -> Cast:
    turns, parties = _turn_limit(scenario, lineup, figures), pair + lineup.others
    against = min(opening(party.pieces) for party in pair)
    marks = [role.marks for role in scenario.roles] + [None] * len(lineup.others)
    timetables = [
        in_waves(party.pieces, against, {*party.force.bases, *(p.id for p in party.marked(mark))}, turns, figures)
        for party, mark in zip(parties, marks, strict=True)
    ]
    return Cast(scenario, turns, parties, timetables, lineup.short)


def _turn_limit(scenario: Scenario, lineup: Lineup, figures: Weighing) -> int:
    return min(scenario.turns, figures.short_game_turns) if lineup.short else scenario.turns


def _suits(party: Party, role: Role, short: bool) -> bool:
    return (
        party.traits.issuperset(role.needs)
        and party.traits.isdisjoint(role.lacks)
        and (not role.marks or bool(party.marked(role.marks)))
        and (role.long_odds or not (short and "weaker" in party.traits))
    )


def _can_get_there(party: Party, role: Role, scenario: Scenario, turns: int, kind: str) -> bool:
    """Whether half of those who must make the journey can. A ship is given one turn's thrust, to leave it some."""
    if not role.must_reach:
        return True
    distance = min(role.zone.gap(goal) for goal in scenario.goals if goal.name == role.must_reach)
    travellers = party.marked(role.marks) or party.pieces

    def reach(piece: Piece) -> Fraction | int:
        return (role.velocity + piece.speed) * turns if kind == "naval" else piece.speed * turns * _GOING

    return 2 * weight(each for each in travellers if each.speed and reach(each) >= distance) >= weight(travellers)
