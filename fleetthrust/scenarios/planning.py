"""Makes a scenario into the plan of one battle."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from math import ceil
from typing import Literal

from fleetthrust.core.battle.plan import Heading, Mission, Plan, Reward, Terrain, Wave, Zone
from fleetthrust.core.dice import Dice
from fleetthrust.scenarios.areas import INWARDS, LENGTH, WIDTH, Area
from fleetthrust.scenarios.casting import Cast, Party
from fleetthrust.scenarios.choosing import casts, choose
from fleetthrust.scenarios.damage_score import DAMAGE_SCORE
from fleetthrust.scenarios.placeholders import filled
from fleetthrust.scenarios.situation import Situation
from fleetthrust.scenarios.tables import Common, Role, ScenarioTables
from fleetthrust.scenarios.terrain.layout import lay_out
from fleetthrust.scenarios.weighing import Piece
from fleetthrust.scenarios.wording import battle_words, side_words

_ALWAYS_OF_USE: tuple[Reward, ...] = ("salvage", "morale", "intelligence")
_FIRST_MOVE = 6


@dataclass
class _Part:
    """One side's share of the plan."""

    party: Party
    role: Role
    timetable: list[Piece]
    words: dict[str, object]

    @property
    def empires(self) -> list[str]:
        return list(self.party.force.side.empires)

    @property
    def waves(self) -> list[Wave]:
        turns = sorted({each.turn for each in self.timetable} - {1})
        return [Wave(self.empires, turn, [each.id for each in self.timetable if each.turn == turn]) for turn in turns]


def make_plan(situation: Situation, id: str, tables: ScenarioTables, dice: Dice) -> Plan:
    """If the forces or the table have changed so that this scenario does not fit, another is drawn."""
    found = casts(situation, tables)
    if id not in found:
        id = choose(situation, tables, dice.aside("another scenario"))
    cast, common = found[id], tables.common(situation.kind)
    scenario, words = cast.scenario, battle_words(situation, cast, tables.weighing)
    parts = [
        _Part(party, role, timetable, words | side_words(cast, party) | {"velocity": role.velocity, "edge": role.edge})
        for party, role, timetable in zip(cast.parties, _roles(cast, common), cast.timetables, strict=True)
    ]
    zones = [zone for part in parts for zone in _zones(part, situation)]
    zones += [_zone(goal.use, goal, [], None, goal.name) for goal in scenario.goals]
    clear = zones + [_way_ahead(each) for each in zones if situation.kind == "naval" and each.use == "set-up"]
    character = situation.character or ("clear" if situation.kind == "naval" else "plains")
    holding = common.holding if cast.short else scenario.holding or common.holding
    rules = scenario.rules + common.rules
    terms = _terms([holding, *rules, *(text for part in parts for text in (part.role.set_up, part.role.test))], common)
    return Plan(
        scenario=id,
        title=filled(scenario.title, words),
        turn_limit=cast.turn_limit,
        opening_odds=ceil(cast.opening_odds * 100) / 100,
        missions=[_mission(part) for part in parts],
        story=filled(scenario.story, words),
        character=character,
        length=LENGTH,
        width=WIDTH,
        zones=zones,
        terrain=lay_out(character, dice, situation.battle, LENGTH, WIDTH, clear, _features(cast, situation)),
        waves=[wave for part in parts for wave in part.waves],
        set_up=[_set_up(part, common) for part in (parts[1], parts[0], *parts[2:])],
        special_rules=[filled(line, words) for line in rules] + [common.terms[term] for term in terms],
        holding=filled(holding, words),
        score_lines=[filled(line, words) for line in scenario.score]
        + [DAMAGE_SCORE.capitalize()] * (DAMAGE_SCORE in terms),
    )


def _roles(cast: Cast, common: Common) -> list[Role]:
    """With the underdog's mission for a weaker side that would need the field, and a part for each other side."""
    roles = []
    for role, party in zip(cast.scenario.roles, cast.parties, strict=False):
        usual = (common.short_game if cast.short else common.underdog) if role.needs_field else None
        task = (role.underdog or usual) if "weaker" in party.traits else None
        if role.needs_field and party.unescorted:
            task = common.short_game
        roles.append(role.model_copy(update=vars(task)) if task else role)
    for zone, edge in cast.spots:
        roles.append(
            Role(**vars(common.others), zone=zone, edge=edge, heading=INWARDS[edge], set_up=common.others_set_up)
        )
    return roles


def _zone(
    use: Literal["set-up", "entry", "exit", "objective"],
    area: Area,
    empires: list[str],
    heading: Heading | None,
    note: str = "",
) -> Zone:
    return Zone(use, area.x, area.y, area.width, area.height, empires, heading, note)


def _zones(part: _Part, situation: Situation) -> Iterator[Zone]:
    yield _zone("set-up", part.role.zone, part.empires, part.role.heading)
    if part.waves and not (situation.kind == "ground" and part.party.force.landing):
        yield _zone("entry", part.role.entry, part.empires, INWARDS[part.role.edge], "Late arrivals")


def _way_ahead(zone: Zone) -> Zone:
    """Kept clear of rocks, since ships that must start at speed could not miss them."""
    across, down = {"left": (-1, 0), "right": (1, 0), "up": (0, -1), "down": (0, 1), None: (0, 0)}[zone.heading]
    return replace(zone, x=zone.x + across * _FIRST_MOVE, y=zone.y + down * _FIRST_MOVE)


def _features(cast: Cast, situation: Situation) -> list[Terrain]:
    return [
        Terrain(
            each.kind,
            each.x + each.width / 2,
            each.y + each.height / 2,
            each.width,
            each.height,
            situation.planet if each.kind == "planet" else "",
        )
        for each in cast.scenario.terrain
    ]


def _mission(part: _Part) -> Mission:
    role, offered = part.role, part.party.force.rewards
    reward = next((each for each in (*role.reward, *_ALWAYS_OF_USE, *offered) if each in offered), role.reward[0])
    aim, test = filled(role.aim, part.words), filled(role.test, part.words)
    marked = [each.id for each in part.party.marked(role.marks)]
    return Mission(part.empires, aim, test, reward, offered.get(reward, ""), marked)


def _set_up(part: _Part, common: Common) -> str:
    lines = [part.role.set_up]
    if common.bases and any(not each.speed for each in part.timetable):
        lines.append(common.bases)
    if common.landed and part.party.force.landing and "landing" not in part.role.needs:
        lines.append(common.landed)
    if common.pirates and part.party.force.pirates:
        lines.append(common.pirates)
    if part.waves:
        lines.append(common.landing_waves if common.landing_waves and part.party.force.landing else common.waves)
    return filled(" ".join(lines), part.words)


def _terms(texts: list[str], common: Common) -> list[str]:
    """Those that the briefing uses, or that are used in explaining those."""
    terms: list[str] = []
    while True:
        text = " ".join([*texts, *(common.terms[term] for term in terms)]).lower()
        used = [term for term in common.terms if term.lower() in text]
        if set(used) <= set(terms):
            return terms
        terms = [term for term in common.terms if term in terms or term in used]
