"""An empire's roster, for any rule set."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from math import floor

from fleetthrust.core.battle.model import Unit
from fleetthrust.core.engine.runner import Runner
from fleetthrust.core.output.roster import Formation, Roster
from fleetthrust.core.output.sections import Facts
from fleetthrust.core.problems import Refused
from fleetthrust.story.battles import capitalised
from fleetthrust.story.records import ServiceRecord
from fleetthrust.story.story import Story


@dataclass(frozen=True)
class Entry:
    """One ship or brigade, and where it is."""

    unit: Unit
    formation: Formation


@dataclass(frozen=True)
class Remembered:
    name: str
    turn: int
    battle: str | None
    fate: str
    record: ServiceRecord


@dataclass(frozen=True)
class Fleet:
    campaign: str
    empire: str
    colour: str
    turn: int
    clock: str
    roster: Roster
    designs: Mapping[str, object]  # by name; a sheet is drawn by the design's type
    story: Story  # as the empire knows it

    @property
    def title(self) -> str:
        return f"Roster of {self.empire}, {self.clock}"

    @property
    def ships(self) -> list[Entry]:
        return [each for each in self._entries() if each.unit.kind == "ship"]

    @property
    def brigades(self) -> list[Entry]:
        return [each for each in self._entries() if each.unit.kind == "brigade"]

    @property
    def officers(self) -> list[ServiceRecord]:
        """Those who have commanded in battle."""
        return [each for each in self.story.records.values() if each.kind == "officer" and each.empire == self.empire]

    @property
    def roll_of_honour(self) -> list[Remembered]:
        """In the order lost."""
        roll = [
            Remembered(
                each.name, each.end.battle.settled, each.end.battle.id, f"{capitalised(each.end.words)}.", each.record
            )
            for each in self.story.roll_of_honour(self.empire)
        ]
        roll += [
            Remembered(each.unit.name, each.event.turn, None, each.event.text, self.story.records[each.unit.id])
            for each in self.story.mishaps
            if each.unit.empire == self.empire
        ]
        return sorted(roll, key=lambda each: each.turn)

    @property
    def data(self) -> Facts:
        return {
            "empire": self.empire,
            "colour": self.colour,
            "turn": self.turn,
            "ships": [{**_ship_facts(each), **self._service(each.unit.id)} for each in self.ships],
            "brigades": [
                {**_brigade_facts(each, bool(self.roster.ds_per_ft)), **self._service(each.unit.id)}
                for each in self.brigades
            ],
            "officers": [
                {"name": each.name, "killed": bool(each.end), **self._service(each.id)} for each in self.officers
            ],
            "roll_of_honour": [
                {**_fallen_facts(each), **self._service(each.record.id)} for each in self.roll_of_honour
            ],
        }

    def _service(self, id: str) -> dict[str, list[str]]:
        record = self.story.records.get(id)
        return {
            "battles": [each.id for each in record.battles] if record else [],
            "kills": [each.name for each in record.kills] if record else [],
            "honours": record.honours if record else [],
        }

    def _entries(self) -> Iterator[Entry]:
        return (Entry(unit, formation) for formation in self.roster.formations for unit in formation.units)


def fleet(runner: Runner, empire: str, story: Story) -> Fleet:
    """Made from the empire's view and what it knows of the story, and from nothing else."""
    view, rules = runner.view(empire), runner.rules
    roster = rules.reports.roster(view, empire)
    if roster is None:
        raise Refused(f"{rules.title} keeps no roster.")
    clock = rules.clock(view.state, view.turn)
    designs, known = rules.designs.held(view), story.known_to([empire])
    return Fleet(runner.game.name, empire, runner.colours[empire], view.turn, clock, roster, designs, known)


def _fallen_facts(fallen: Remembered) -> Facts:
    return {
        "name": fallen.name,
        "kind": fallen.record.kind,
        "design": fallen.record.design,
        "turn": fallen.turn,
        "battle": fallen.battle,
        "fate": fallen.fate,
    }


def _facts(entry: Entry) -> Facts:
    unit, formation = entry.unit, entry.formation
    return {
        "name": unit.name,
        "design": unit.design,
        "place": formation.place,
        "mothballed": formation.mothballed,
        "points": floor(unit.value),
        "lost": {track.key: track.lost for track in unit.tracks if track.lost},
        "notes": unit.notes,
    }


def _ship_facts(entry: Entry) -> Facts:
    hull = entry.unit.life
    return {**_facts(entry), "squadron": entry.formation.name or None, "hull": hull.size, "hull_lost": hull.lost}


def _brigade_facts(entry: Entry, in_dirtside_points: bool) -> Facts:
    platoons: list[Facts] = [
        {
            "id": platoon.id,
            "name": platoon.name,
            "quality": platoon.quality,
            "leadership": platoon.leadership,
            "elements": [{"id": each.id, "design": each.design, "points": each.points} for each in platoon.elements],
        }
        for platoon in entry.unit.platoons
        if platoon.elements
    ]
    return {**_facts(entry), "ds_points": floor(entry.unit.value) if in_dirtside_points else None, "platoons": platoons}
