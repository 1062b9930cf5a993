"""The first page of a battle with a plan: story, map, missions, turn track and score box."""

from dataclasses import dataclass, replace

from markupsafe import Markup

from fleetthrust.core.battle.model import Battle
from fleetthrust.core.battle.plan import Mission, Plan
from fleetthrust.core.output.wording import listed
from ftbridge.sheets.maps.drawing import as_svg
from ftbridge.sheets.maps.space import box_at
from ftbridge.sheets.maps.symbols import Ink, pen
from ftbridge.sheets.pack.arrivals import Arrival, arrivals, named
from ftbridge.sheets.pack.cards import head_count
from ftbridge.sheets.pack.table_units import Units
from ftbridge.sheets.pack.terrain_key import Entry, terrain_key
from ftbridge.sheets.pack.text_room import PAGE_HEIGHTS, PAGE_WIDTH, height_of
from ftbridge.sheets.paper import Paper
from ftbridge.sheets.ssd.drawing import SQUARE, Box

# In millimetres, as first_page.css has them.
HEADINGS = 46  # all that is the same on every first page
TURN, SCORE_ROW, HALF = 8.5, 6, 89
SMALLEST_MAP, LARGE_MAP = 78, 100  # the set-up joins the first page if that leaves a large map


@dataclass(frozen=True)
class MissionCard:
    side: str
    force: str
    mission: Mission
    about: str  # its ships or brigades, by name


@dataclass(frozen=True)
class FirstPage:
    key: list[Entry]
    missions: list[MissionCard]
    arrivals: list[Arrival]
    track: Markup
    map_height: float  # what the words leave for it


def first_page(battle: Battle, plan: Plan, shown: list[str], paper: Paper, units: Units) -> FirstPage:
    key, late = terrain_key(plan, units), arrivals(battle, plan.waves, shown)
    missions = [_mission(battle, mission, shown) for mission in plan.missions]
    words = HEADINGS + height_of([plan.story], 11, PAGE_WIDTH) + height_of([plan.title], 30, PAGE_WIDTH, 1) - 10.5
    words += 3.3 * _rows(key)
    cards = [_height(card) for card in missions]
    words += sum(max(cards[start : start + 2]) for start in range(0, len(cards), 2))
    words += height_of(
        [" ".join(f"Turn 00, {each.side}: {each.who or 'more arrive'}." for each in late)], 8.5, PAGE_WIDTH
    )
    score = sum(max(SCORE_ROW, height_of([line], 8.5, 48) + 1.4) for line in plan.score_lines) + 6
    score += max((height_of([card.side], 10, 57 / len(missions) - 3) for card in missions), default=0)
    words += max(score, height_of([plan.holding], 9, 72) + 9) + 12 * battle.provisional + 4 * (shown != battle.empires)
    room = PAGE_HEIGHTS[paper] - words
    set_up = 10 + len(plan.set_up) + height_of(plan.set_up, 9, PAGE_WIDTH - 5)
    room -= set_up * (room - set_up >= LARGE_MAP)
    return FirstPage(key, missions, late, _turn_track(plan, late), max(SMALLEST_MAP, room))


def _rows(key: list[Entry]) -> int:
    rows, free = 0, 0
    for entry in key:
        rows, free = (rows, free) if entry.columns <= free else (rows + 1, 4)
        free -= entry.columns
    return rows


def _mission(battle: Battle, mission: Mission, shown: list[str]) -> MissionCard:
    if mission.empires[0] not in shown and mission.reward in ("salvage", "plunder"):
        mission = replace(
            mission, wins=f"{mission.reward.capitalize()}."
        )  # the sum would give away the size of its empire
    units = [unit for unit in battle.on_table if unit.empire in mission.empires]
    force = f"{head_count(units)}, {int(sum(unit.fielded for unit in units)):,} points"
    return MissionCard(listed(mission.empires), force, mission, named(battle, mission.units) if mission.units else "")


def _height(card: MissionCard) -> float:
    mission, width = card.mission, HALF - 5
    lines = [
        f"Success: {mission.test}",
        f"Wins: {mission.wins or mission.reward}",
        card.about and f"Your mission ships: {card.about}",
    ]
    heading = height_of([f"{card.side} {card.force}"], 11, width)
    return 9 + heading + height_of([mission.aim], 11.5, width, 1.1) + height_of(lines, 9, width)


def _turn_track(plan: Plan, late: list[Arrival]) -> Markup:
    """A box for each turn, to cross off. One with a wave is black at its end, with an arrow."""
    ink, step = Ink(), min(PAGE_WIDTH / plan.turn_limit, 30)
    for turn in range(1, plan.turn_limit + 1):
        box = Box((turn - 1) * step + 0.4, 0.4, step - 1.4, TURN - 0.8)
        has_wave = any(each.turn == turn for each in late)
        outline = pen("#000", 0.8 if turn == plan.turn_limit else 0.3, "#e8e8e8" if has_wave else "#fff")
        ink.shape(0, outline, SQUARE, box)
        ink.letters(1, pen("#000", 0.4), str(turn), (box.x + 3.2, 3.2), 2.8)
        if has_wave:
            ink.shape(1, pen(fill="#000"), "M-1 -1L1 -1L0 1Z", box_at(box.x + box.width - 2.6, TURN - 2.8, 3.2, 2.8))
    return as_svg(ink.markup(), PAGE_WIDTH, TURN, "Turn track")
