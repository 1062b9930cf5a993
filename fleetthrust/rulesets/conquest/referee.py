"""What the referee may change by hand."""

from collections.abc import Mapping

from fleetthrust.core.engine.context import Context
from fleetthrust.core.engine.retiring import RETIRE, Retire, retire
from fleetthrust.core.forms.base import Count, Form, Name
from fleetthrust.core.forms.names import match
from fleetthrust.core.output.cards import Option
from fleetthrust.core.output.events import EVERYBODY, News
from fleetthrust.core.output.pickers import Pickers, among, under
from fleetthrust.core.problems import Problems
from fleetthrust.core.ruleset import Referee
from fleetthrust.rulesets.conquest.combat.engagements import call_off
from fleetthrust.rulesets.conquest.combat.invasion import end_on_production, hand_over
from fleetthrust.rulesets.conquest.invariants import faults
from fleetthrust.rulesets.conquest.movement import hex_named
from fleetthrust.rulesets.conquest.orders.context import Command
from fleetthrust.rulesets.conquest.rulings import RULINGS
from fleetthrust.rulesets.conquest.state import SCAN, Realm
from fleetthrust.rulesets.conquest.war import War
from fleetthrust.ships.design import NEW_DESIGN
from fleetthrust.ships.drafting import DesignForm, make_design
from fleetthrust.space.hexes import Hex


class NewDesign(DesignForm):
    """Adds a ship design."""


class ChangeWorld(Form):
    """Changes a world's owner (or nobody), production, yard or waiting marines."""

    name: Name
    owner: Name | None = None
    production: Count | None = None
    yard: Count | None = None
    yard_damage: Count | None = None
    marines: Count | None = None


class ChangeFleet(Form):
    """Puts a fleet at a world or hex."""

    empire: Name
    name: Name
    at: Name


class ChangeShip(Form):
    """Changes a ship's lost hull or its marines. With all of its hull lost, it is removed."""

    empire: Name
    name: Name
    hull_lost: Count | None = None
    marines: Count | None = None


class CallOff(Form):
    """Calls a battle off, with no losses."""

    battle: Name


class End(Form):
    """Ends the campaign now. The highest production wins."""


FORMS: dict[str, type[Form]] = {
    "world": ChangeWorld,
    "fleet": ChangeFleet,
    "ship": ChangeShip,
    "call-off": CallOff,
    "end": End,
    NEW_DESIGN: NewDesign,
    RETIRE: Retire,
}


class ConquestReferee(Referee[Realm]):
    readings = RULINGS
    decisions: Mapping[str, str] = {SCAN: "what its fleets do about the enemy that they have met"}

    def faults(self, state: Realm) -> list[str]:
        return list(faults(self.rules.war(state)))

    def pickers(self, state: Realm, what: str, subject: str) -> Pickers:
        war, empires = self.rules.war(state), among(state.empires)
        match what:
            case "world":
                worlds = under((each.owner or "Neutral", Option(name)) for name, each in state.worlds.items())
                return {"name": worlds, "owner": among([*state.empires, "nobody"])}
            case "fleet":
                fleets = [Option(each.name, note=f"at {war.place(each.hex)}") for each in war.fleets_of(subject)]
                places = among(state.worlds, "Worlds") | among(state.hexes, "Hexes")
                return {"empire": empires, "name": {"": fleets}, "at": places}
            case "ship":
                ships = under((fleet.name, Option(e.name, note=e.design)) for e, fleet in war.ships_of(subject))
                return {"empire": empires, "name": ships}
            case "call-off":
                fights = state.engagements.values()
                return {"battle": {"": [Option(e.id, war.place(e.hex), " against ".join(e.empires)) for e in fights]}}
        return {"name": among(state.designs)} if what == RETIRE else {}

    def adjust(self, state: Realm, change: Form, ctx: Context, problems: Problems) -> None:
        war = self.rules.war(state)
        if isinstance(change, NewDesign):
            if known := match(change.name, state.designs):
                problems.at("name").add(f"There is already a design called {known}.")
            elif design := make_design(change, war.tables.full_thrust, problems, book=False):
                state.designs[design.name] = design
                text = f"{design.name} is added to the designs, at {design.points:,} points."
                ctx.tell(text, EVERYBODY, News.REFEREE)
        elif isinstance(change, Retire):
            _retire(state, change, ctx, problems)
        elif isinstance(change, ChangeWorld):
            _change_world(war, change, ctx, problems)
        elif isinstance(change, ChangeFleet | ChangeShip):
            if empire := problems.at("empire").name(change.empire, state.empires, "empire"):
                _change_force(Command(war, empire, ctx), change, problems)
        elif isinstance(change, CallOff):
            if battle := problems.at("battle").find(change.battle, state.engagements, "pending battle"):
                ctx.tell(f"{battle.id} is called off.", battle.empires, News.BATTLE, battle=battle.id)
                call_off(war, battle.id, ctx)
        elif state.winners is not None:
            problems.add("The campaign is already over.")
        else:
            end_on_production(war, ctx)


def _retire(state: Realm, change: Retire, ctx: Context, problems: Problems) -> None:
    if name := problems.at("name").name(change.name, state.designs, "design"):
        retire(state.retired, name, change.retired, EVERYBODY, ctx, problems)


def _is_quiet(war: War, hex: Hex, problems: Problems) -> bool:
    battle = next((each.id for each in war.state.engagements.values() if each.hex == hex), None)
    if battle:
        problems.add(f"{battle} is being fought at {war.place(hex)}. Settle it or call it off first.")
    return battle is None


def _change_world(war: War, change: ChangeWorld, ctx: Context, problems: Problems) -> None:
    world = problems.at("name").find(change.name, war.state.worlds, "world")
    if world is None or not _is_quiet(war, world.hex, problems):
        return
    owner = change.owner and problems.at("owner").name(change.owner, [*war.state.empires, "nobody"], "empire")
    if owner and owner != world.owner:
        hand_over(world, owner if owner in war.state.empires else None)
    for key in ("production", "yard", "yard_damage", "marines"):
        if (figure := getattr(change, key)) is not None:
            setattr(world, key, figure)
    if world.yard_damage and world.yard_damage >= world.yard:
        problems.add(f"A yard of mass {world.yard} cannot have {world.yard_damage} hits.")
    in_plain_sight = change.owner is not None or change.production is not None
    text = f"The referee changes {world.name}."
    ctx.tell(text, EVERYBODY if in_plain_sight else world.owner or (), News.REFEREE, place=world.name)


def _change_force(command: Command, change: ChangeFleet | ChangeShip, problems: Problems) -> None:
    war = command.war
    if isinstance(change, ChangeFleet):
        fleet, hex = command.fleet(change.name, problems.at("name")), hex_named(war, change.at, problems.at("at"))
        if fleet and hex and _is_quiet(war, fleet.hex, problems):
            fleet.hex, fleet.bound_for, fleet.landing = hex, None, None
            text = f"The referee puts {fleet.name} at {war.place(hex)}."
            command.tell(text, News.REFEREE, force=fleet.name, place=war.place(hex))
    elif (found := command.ship(change.name, problems.at("name"))) and _is_quiet(war, found[1].hex, problems):
        ship, hull = found[0], war.design(found[0]).hull
        ship.hull_lost = ship.hull_lost if change.hull_lost is None else change.hull_lost
        if change.marines is not None:
            war.state.marines[ship.id] = change.marines
        if ship.hull_lost > hull:
            problems.at("hull_lost").add(f"{ship.name} has only {hull} hull boxes.")
        elif ship.hull_lost == hull:
            war.remove(*found)
        elif (room := war.room_in(ship)) < 0:
            problems.add(f"{ship.name} would have troop space for only {war.state.marines[ship.id] + room} marines.")
        command.tell(f"The referee changes {ship.name}.", News.REFEREE, unit=ship.name)
