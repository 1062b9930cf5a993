"""Starting a game, and a side that gives its place to another when a player joins or leaves."""

from collections.abc import Mapping, Sequence
from typing import Annotated, Any, ClassVar

from pydantic import Field

from fleetthrust.core.dice import Dice
from fleetthrust.core.engine.context import Context
from fleetthrust.core.forms.base import AsWhole, Count, Form, Name, Positive
from fleetthrust.core.forms.names import fold, unused
from fleetthrust.core.output.events import EVERYBODY, News
from fleetthrust.core.output.introduction import Introduction
from fleetthrust.core.output.pickers import Picker, among
from fleetthrust.core.output.wording import counted, listed
from fleetthrust.core.problems import Problems, Refused
from fleetthrust.core.ruleset import EmpireEntry, Seats, Setup, SetupForm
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


class EmpireForm(EmpireEntry):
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
    introduction = Introduction(
        "The simplest game: a tug of war along a line of five systems, against a friend or alone.",
        range(1, 3),
        "About 50 very quick turns",
        "Not needed. Quick dice settle a fight, or you can play it with any starships.",
        {"five-lanterns": "Two players with six heavy cruisers each."},
    )

    def generate(self, players: Sequence[str], dice: Dice) -> dict[str, Any]:
        if len(players) not in (1, 2):
            raise Refused(f"Sector Assault is for one or two players, not {len(players)}.")
        empires: list[dict[str, Any]] = [{"name": name} for name in players]
        if len(players) == 1:
            empires.append({"name": unused(INVADERS, players, bare=True), "player": False})
        return {"empires": empires}

    def places(self, setup: dict[str, Any], state: Sector) -> list[str]:
        return [each.name for each in state.spaces[::2]]  # a gap lies between each two

    def rename(self, setup: dict[str, Any], state: Sector, names: Mapping[str, str]) -> dict[str, Any]:
        rest = {key: each for key, each in setup.items() if key != "planet_list"}
        return rest | {"systems": [names.get(name, name) for name in self.places(setup, state)]}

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
            hull = entry.hull or war.combat.usual_hull(entry.elite)
            if entry.damage >= hull:
                place.at("damage").add(f"{entry.damage} damage would destroy a hull of {hull}.")
            for number in range(entry.count):
                ship = war.launch(f"start/{home}/{index}/{number}", empire.name, kind, home, entry.name)
                ship.hull, ship.damage = hull, entry.damage


class AssaultSeats(Seats[Sector]):
    def openings(self, state: Sector) -> Picker | None:
        war = self.rules.war(state)
        return among(map(war.place, _free_of(war, war.players[0]))) if war.random_side else None

    def admit(self, state: Sector, empire: str, at: str | None, ctx: Context, problems: Problems) -> None:
        """The newcomer matches its rival in ships, yards and convoys stopped."""
        war = self.rules.war(state)
        if not war.random_side:
            problems.add(
                f"Sector Assault has two sides, and {listed(war.players)} have them. "
                "A player can take over an empire that has been left to the caretaker."
            )
            return
        old, rival, table = state.powers[war.random_side[0]], state.powers[war.players[0]], war.table
        free = _free_of(war, rival.name)
        start = _starting_place(war, at, sorted(free, key=lambda each: abs(each - old.home)), rival.name, problems)
        if start is None:
            return
        power = Power(empire, old.home, convoys_stopped=rival.convoys_stopped, freighters_taken=rival.freighters_taken)
        _replace(state, old.name, power, ctx)
        yards = len(war.yards(rival.name))
        if rival.visited:  # else the game has not begun, and both fight for their first system
            power.visited = sorted(free, key=lambda s: (abs(s - start), abs(s - old.home)))[: max(1, yards)]
        for system in power.visited:
            state.spaces[system].holder = empire
        for system in power.visited[:yards]:
            war.launch(f"T{ctx.turn}/joined/yard/{system}", empire, table.yard, system)
        # A ship stands in for each yard that there is no room for, so that the points are level.
        ships = max(table.fleet, len(war.ships(rival.name))) + yards - len(war.yards(empire))
        for number in range(ships):
            war.launch(f"T{ctx.turn}/joined/{number}", empire, table.warship, start)
        forces = f"{counted(ships, 'ship')} and {counted(len(war.yards(empire)), 'yard')}"
        ctx.tell(f"{empire} takes the place of {old.name}.", EVERYBODY, News.SEAT, empire=empire, other=old.name)
        place = war.place(start)
        ctx.tell(f"{empire} starts at {place} with {forces}.", empire, News.SEAT, empire=empire, place=place)

    def disband(self, state: Sector, empire: str, ctx: Context, problems: Problems) -> None:
        name = unused(INVADERS, state.powers, bare=True)
        _replace(state, empire, Power(name, state.powers[empire].home, player=False), ctx)
        text = f"{empire} is disbanded, and its systems are free. The game goes on solo, against {name}."
        ctx.tell(text, EVERYBODY, News.SEAT, empire=empire, other=name)


def _free_of(war: War, rival: str) -> list[int]:
    return [each for each in war.systems if each not in war.held(rival) and not war.units(rival, each)]


def _starting_place(war: War, typed: str | None, free: list[int], rival: str, problems: Problems) -> int | None:
    if not free:
        problems.add(f"{rival} holds every system, so a newcomer has nowhere to start.")
        return None
    at = free[0] if typed is None else war.space_called(typed, problems.at("at"))
    if at is None or at in free:
        return at
    problems.at("at").add(f"A newcomer starts in a system free of {rival}: {listed(map(war.place, free), 'or')}.")
    return None


def _replace(state: Sector, old: str, new: Power, ctx: Context) -> None:
    state.ships = {key: each for key, each in state.ships.items() if each.owner != old}
    for space in state.spaces:
        if space.holder == old:
            space.holder = space.site = None
    state.modes.pop(old, None)
    state.powers = {each.name: each for each in (new if name == old else p for name, p in state.powers.items())}
    ctx.ledger.pay(old, ctx.ledger.balance(old), "closing", f"{old} leaves the game")
