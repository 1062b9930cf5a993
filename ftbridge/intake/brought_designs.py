"""Gathers the designs of several people's files into one setup, where every name must mean one thing."""

from typing import Any

from fleetthrust.core.brought import Brought
from fleetthrust.core.forms.base import LONGEST_NAME
from fleetthrust.core.forms.checked import checked
from fleetthrust.core.forms.names import fold, match, unused
from fleetthrust.core.problems import Problem, Problems
from fleetthrust.ground.design import ElementForm, make_element
from fleetthrust.ground.fitting import split_count
from fleetthrust.ground.forces import ElementDesign
from fleetthrust.ground.order_of_battle import stock_forces
from fleetthrust.ships.drafting import DesignForm, design_notes, make_design
from ftbridge.intake.designs.collection import read_army, read_fleet
from ftbridge.intake.designs.ground import is_alike
from ftbridge.intake.designs.naming import build_of
from ftbridge.intake.source import Source

Entry = dict[str, Any]


class BroughtDesigns:
    """Adds to the lists of `setup`. A design that is there already is shared, and one with no owner is common."""

    def __init__(self, setup: Entry, tables: Any) -> None:
        self.setup, self.tables = setup, tables
        self.notes: list[str] = []
        self.problems: list[Problem] = []
        self.elements, brigade_types = stock_forces(tables.ground_forces, tables.dirtside)
        self._stock = [*self.elements, *brigade_types]
        self._held: dict[tuple[str, str], Entry] = {}  # by the folded name that its file gave it, and its build
        for entry in setup.get("designs", []):
            if design := make_design(checked(DesignForm, _unowned(entry)), tables.full_thrust, Problems(), book=True):
                self._held[fold(design.name), build_of(design)] = entry
        for entry in (*setup.get("vehicles", []), *setup.get("teams", [])):
            if element := make_element(checked(ElementForm, entry), tables.dirtside, Problems()):
                self.elements[element.name] = element
        self._elements = [(fold(name), element, name) for name, element in self.elements.items()]
        for entry in setup.get("brigade_types", []):
            self._held[fold(entry["name"]), repr(_unowned(entry) | {"name": ""})] = entry

    def add_fleet(self, source: Source, owner: str | None, brought: Brought) -> None:
        fleet = read_fleet(source, self.tables.full_thrust)
        self.notes += [f"{source.name}: {note}" for note in fleet.notes]
        names = {}
        for name, ship in fleet.designs.items():
            entry = ({"book": False} if owner else {}) | ship.form.as_typed()
            names[name] = self._add("designs", entry, build_of(ship.design), owner, source, list(fleet.designs))
        brought.ships += [(names[ship.design], ship.name) for ship in fleet.ships]

    def add_army(self, source: Source, owner: str | None, brought: Brought) -> None:
        army = read_army(source, self.tables.dirtside, self.elements)
        self.notes += [f"{source.name}: {note}" for note in army.notes]
        wanted = [*army.models, *army.brigades]
        names = {each.name: self._add_element(each, owner, source, wanted) for each in army.forces.elements}
        for form, design in army.forces.brigades:
            entry = form.as_typed()
            for platoon in entry["platoons"]:
                platoon["elements"] = [_renamed(line, names, army.forces.at_hand) for line in platoon["elements"]]
            name = self._add("brigade_types", entry, repr(entry | {"name": ""}), owner, source, wanted)
            brought.brigades[name] = army.brigades[design.name]
        brought.models = {names.get(name, name): count for name, count in army.models.items()}

    def _add(self, key: str, entry: Entry, build: str, owner: str | None, source: Source, wanted: list[str]) -> str:
        """Gives its name in the campaign."""
        held = self._held.get((fold(entry["name"]), build))
        if held is None:
            name = self._free_name(entry["name"], owner, source, wanted)
            held = {"name": name} | ({"owner": [owner]} if owner else {}) | entry | {"name": name}
            self._held[fold(entry["name"]), build] = held
            self.setup.setdefault(key, []).append(held)
        elif owner and held.get("owner") and not match(owner, held["owner"]):
            held["owner"].append(owner)
        return str(held["name"])

    def _add_element(self, element: ElementDesign, owner: str | None, source: Source, wanted: list[str]) -> str:
        for folded, held, name in self._elements:
            if folded == fold(element.name) and is_alike(held, element):
                return name
        name = self._free_name(element.name, owner, source, wanted)
        self.setup.setdefault(f"{element.kind}s", []).append(element.typed | {"name": name})
        self._elements.append((fold(element.name), element, name))
        if owner is None:
            self.elements[name] = element
        return name

    def _free_name(self, name: str, owner: str | None, source: Source, wanted: list[str]) -> str:
        lists = (self.setup.get(key, []) for key in ("designs", "vehicles", "teams", "brigade_types"))
        taken = [*self._stock, *(entry["name"] for entries in lists for entry in entries)]
        if not match(name, taken):
            return name
        tag = (owner or "2")[:20].strip()
        free = unused(f"{name[: LONGEST_NAME - 30].strip()} ({tag})", [*taken, *wanted], bare=True)
        if owner:
            self.notes.append(f"A different design is called {name}, so {owner}'s is {free}.")
        else:  # the setup may name it, and there is no telling which it means
            message = f'A different design in this campaign is called "{name}" too. Rename one of them.'
            self.problems.append(Problem(message, file=source.name))
        return free


def notes_on_typed_designs(designs: list[Entry], tables: Any) -> list[str]:
    """What was taken otherwise than the setup itself has it."""
    forms = (checked(DesignForm, _unowned(entry)) for entry in designs)
    made = ((form, make_design(form, tables.full_thrust, Problems(), book=True)) for form in forms)
    return [f"{design.name}: {note}" for form, design in made if design for note in design_notes(form, design)]


def _unowned(entry: Entry) -> Entry:
    return {key: each for key, each in entry.items() if key != "owner"}


def _renamed(line: str, names: dict[str, str], at_hand: dict[str, ElementDesign]) -> str:
    """A platoon's `4 x Whippet`, with the name that the Whippet has in the campaign."""
    count, typed = (1, line) if match(line, at_hand) else split_count(line)
    name = match(typed, at_hand) or typed
    return line if names.get(name, name) == name else f"{count} x {names[name]}"
