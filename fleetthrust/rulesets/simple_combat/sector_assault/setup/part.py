"""The setup file, and the sector that it makes."""

from collections.abc import Sequence
from typing import Annotated, Any, ClassVar

from pydantic import Field

from fleetthrust.core.dice import Dice
from fleetthrust.core.engine.context import Context
from fleetthrust.core.forms.base import AsWhole, Count, Form, Name, Positive
from fleetthrust.core.forms.names import fold, unused
from fleetthrust.core.problems import Problems, Refused
from fleetthrust.core.ruleset import Setup, SetupForm
from fleetthrust.rulesets.simple_combat.sector_assault.settings import AssaultSettings
from fleetthrust.rulesets.simple_combat.sector_assault.state import INVADERS, Power, Sector, Space
from fleetthrust.rulesets.simple_combat.sector_assault.war import War
from fleetthrust.space.planet_list import read_planet_list


class ShipForm(Form):
    name: Name | None = None
    kind: Name | None = Field(default=None, alias="class")
    count: Annotated[int, Field(ge=1, le=50), AsWhole] = 1
    elite: bool = False
    hull: Positive | None = None
    damage: Count = 0


class EmpireForm(Form):
    name: Name
    player: bool = True
    ships: list[ShipForm] | None = None
    ship_names: list[Name] = Field(default_factory=list)


class AssaultSetupForm(SetupForm):
    attachments: ClassVar[tuple[str, ...]] = ("planet_list",)

    settings: AssaultSettings = Field(default_factory=lambda: AssaultSettings.model_validate({}))
    empires: list[EmpireForm]
    systems: list[Name] = Field(default_factory=list)
    planet_list: str | None = None


class AssaultSetup(Setup[Sector]):
    def generate(self, players: Sequence[str], dice: Dice) -> dict[str, Any]:
        if len(players) not in (1, 2):
            raise Refused(f"Sector Assault is for one or two players, not {len(players)}.")
        empires: list[dict[str, Any]] = [{"name": name} for name in players]
        if len(players) == 1:
            empires.append({"name": unused(INVADERS, players, bare=True), "player": False})
        return {"empires": empires}

    def start(self, setup: AssaultSetupForm, ctx: Context) -> Sector:
        problems, state = Problems(), Sector({}, [])
        war = self.rules.war(state)
        for number, name in enumerate(_system_names(setup, war.table.systems, problems)):
            state.spaces += [Space(f"Gap {number}"), Space(name)] if number else [Space(name)]
        names = [fold(each.name) for each in state.spaces]
        for name in dict.fromkeys(each.name for each in state.spaces if names.count(fold(each.name)) > 1):
            problems.at("systems").add(f"Two places are called {name}.")
        if len(setup.empires) != 2:
            problems.at("empires").add(f"Sector Assault has two empires, not {len(setup.empires)}.")
        elif fold(setup.empires[0].name) == fold(setup.empires[1].name):
            problems.at("empires", 1, "name").add(f"{setup.empires[1].name} is listed twice.")
        elif not any(each.player for each in setup.empires):
            problems.at("empires").add("At least one empire needs a player.")
        homes = (0, len(state.spaces) - 1)
        for (empire, place), home in zip(problems.each("empires", setup.empires), homes, strict=False):
            state.powers[empire.name] = Power(empire.name, home, empire.player, ship_names=list(empire.ship_names))
            _muster(war, empire, home, place)
        problems.refuse()
        return state


def _system_names(setup: AssaultSetupForm, wanted: int, problems: Problems) -> list[str]:
    key, names = "systems", setup.systems
    if setup.planet_list is not None:
        if names:
            problems.at(key).add("Give either systems or a planet list, not both.")
        key = "planet_list"
        names = [each.name for each in read_planet_list(setup.planet_list, problems.at(key))][:wanted]
    if len(names) == wanted:
        return names
    if names or key == "planet_list":
        problems.at(key).add(f"The sector has {wanted} systems, and this names {len(names)}.")
    return [f"System {number}" for number in range(1, wanted + 1)]


def _muster(war: War, empire: EmpireForm, home: int, problems: Problems) -> None:
    usual = [ShipForm(count=war.table.fleet)] if empire.player else []
    if empire.player and empire.ships == []:
        problems.at("ships").add(f"{empire.name} needs at least one ship.")
    for index, (entry, place) in enumerate(problems.each("ships", empire.ships or usual)):
        kind = war.combat.class_called(entry.kind or war.table.warship, place.at("class"))
        if entry.name and entry.count > 1:
            place.at("count").add("Give either a name or a count.")
        elif entry.name and war.name_is_taken(entry.name):
            place.at("name").add(f"The name {entry.name} is already in use.")
        elif kind == war.table.yard:
            place.at("class").add("A shipyard has to be built, in a system that has been won.")
        elif kind:
            hull = entry.hull or (war.combat.table.elite_hull if entry.elite else war.combat.table.hull)
            if entry.damage >= hull:
                place.at("damage").add(f"{entry.damage} damage would destroy a hull of {hull}.")
            for number in range(entry.count):
                ship = war.new_vessel(f"start/{home}/{index}/{number}", empire.name, kind, home, entry.name)
                ship.hull, ship.damage = hull, entry.damage
                war.enlist(ship)
