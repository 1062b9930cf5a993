"""A carrier's choice of fighters, where that is not its class's."""

from collections import Counter
from dataclasses import replace

from fleetthrust.core.battle.model import Unit
from fleetthrust.core.output.wording import counted, listed
from fleetthrust.core.problems import Problems
from fleetthrust.ships.design import Design
from fleetthrust.ships.fitting import read_fighters
from fleetthrust.ships.tables import ShipTables


def berths(design: Design) -> int:
    """The groups that it has room for. A design given by its points alone has as many as it lists."""
    return max(len(design.of_kind("hangar")), len(design.fighters))


def as_fielded(design: Design, unit: Unit) -> Design:
    """The design with the groups that this ship brings to a battle."""
    tracks = unit.tracks_of("fighters")
    groups = [track.label.removesuffix(" fighters") for track in tracks]
    return replace(design, fighters=groups, fighter_points=sum(track.points for track in tracks))


def choose(design: Design, lines: list[str], tables: ShipTables, problems: Problems) -> list[str] | None:
    """One type with no number fills every hangar. Hangars that a list leaves over keep what they have."""
    before, room = len(problems), berths(design)
    groups = read_fighters(lines, tables, problems)
    if len(lines) == 1 and not lines[0][:1].isdigit():
        groups *= room
    if not room:
        problems.at("fighters").add(f"The {design.name} class has no hangar, so it carries no fighters.")
    elif len(groups) > room:
        problems.at("fighters").add(
            f"The {design.name} class has room for {counted(room, 'fighter group')}, and this is {len(groups)}."
        )
    if len(problems) > before:
        return None
    # A group that stays keeps its hangar, and so its losses.
    groups += _without(design.fighters, groups)[: room - len(groups)]
    fresh, staying, berthed = _without(groups, design.fighters), Counter(groups), []
    for kind in design.fighters:
        berthed.append(kind if staying[kind] > 0 else fresh.pop(0))
        staying[kind] -= 1
    return berthed + fresh


def _without(groups: list[str], others: list[str]) -> list[str]:
    return list((Counter(groups) - Counter(others)).elements())


def in_words(groups: list[str]) -> str:
    return listed(f"{count} x {kind}" for kind, count in Counter(groups).items()) or "none"
