"""What the gazette has to say beyond the week's news: the war so far, and its summing up."""

import re
from collections import Counter

from fleetthrust.core.output.chart import Chart
from fleetthrust.core.output.sections import Section
from fleetthrust.core.output.wording import counted, listed
from fleetthrust.story.battles import Fought
from fleetthrust.story.standings import Standings
from fleetthrust.story.story import Story

MOST_NAMED = 8  # of one empire's worlds


def world_of(place: str) -> str:
    """`Cinder` for `Cinder.N` and `Cinder/2`."""
    return f"hex {place}" if place.isdigit() else re.sub(r"(\.[NS][EW]?|/\d+)$", "", place)


def the_race(standings: Standings) -> str:
    """Who leads, and how long is left."""
    leaders = [each for each in standings.rows if each.rank == 1]
    if len(leaders) == len(standings.rows):
        lead = "Nobody has the lead"
    elif len(leaders) > 3:
        lead = f"{len(leaders)} empires share the lead"
    elif len(leaders) > 1:
        lead = f"{listed(each.empire for each in leaders)} share the lead"
    else:
        lead = f"{leaders[0].empire} leads"
    if standings.turns_left == 1:
        return f"{lead}, going into {standings.time_left}."
    return f"{lead}, with {standings.time_left}." if standings.time_left else f"{lead}."


def war_so_far(story: Story, title: str) -> Section:
    battles = story.battles
    if not battles:
        return Section(title)
    lost = Counter(loss.unit.kind for battle in battles for loss in battle.losses)
    cost = listed(counted(number, kind) for kind, number in sorted(lost.items(), reverse=True))
    lines = [counted(len(battles), "battle") + (f", at a cost of {cost}." if cost else ", and nothing lost.")]
    wins = Counter(empire for battle in battles for empire in battle.victors)
    if most := max(wins.values(), default=0):
        best = [empire for empire, won in wins.items() if won == most]
        lines.append(f"Most victories: {listed(best)}, with {most:,}{' each' * (len(best) > 1)}.")
    [(place, times)] = Counter(world_of(battle.place) for battle in battles).most_common(1)
    if times > 1:
        lines.append(f"Most fought over: {place}, with {times:,} battles.")
    return Section(title, lines)


def greatest_battles(story: Story, most: int, leave_out: set[str]) -> Section:
    bloody = sorted((each for each in story.battles if each.losses and each.id not in leave_out), key=_cost)[::-1]
    return Section("Battles to remember", [_remembered(each) for each in bloody[:most]])


def renown(story: Story) -> Section:
    """For the last edition, since until then a survivor's name and deeds are secret."""
    lines = [
        f"{each.name} ({each.empire}): {each.line}" + (f" Lost in {each.end.battle.name}." if each.end else "")
        for each in story.most_decorated()[:3]
    ]
    return Section("Names of renown", lines)


def the_fallen(story: Story) -> Section:
    ships = [(loss.unit, battle) for battle in story.battles for loss in battle.losses if loss.unit.kind == "ship"]
    greatest = sorted(ships, key=lambda each: -each[0].points)[:4]
    return Section("Great ships lost", [f"{ship.name} ({ship.empire}), in {battle.name}." for ship, battle in greatest])


def holdings(chart: Chart | None) -> list[Section]:
    held: dict[str | None, list[str]] = {}
    for world in (each for each in (chart.markers if chart else ()) if each.kind == "world"):
        held.setdefault(world.owner, []).append(world.name)
    free = held.pop(None, [])
    lines = [f"{owner}: {_some(names)}." for owner, names in sorted(held.items(), key=lambda each: -len(each[1]))]
    return [Section("Who holds what", lines), Section("Still to be claimed", [f"{_some(free)}."] if free else [])]


def _some(names: list[str]) -> str:
    rest = len(names) - MOST_NAMED
    return listed(names if rest < 2 else [*names[:MOST_NAMED], f"{rest:,} more"])


def _cost(battle: Fought) -> int:
    return sum(side.points_lost for side in battle.sides)


def _remembered(battle: Fought) -> str:
    won = f"won by {listed(battle.victors)}" if battle.victors else "drawn"
    return f"{battle.title}, {won}: {counted(len(battle.losses), battle.losses[0].unit.kind)} lost."
