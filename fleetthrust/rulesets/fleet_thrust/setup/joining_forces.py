"""A newcomer's ships and troops, made up from the designs that every empire may build."""

from collections.abc import Callable
from itertools import cycle

from fleetthrust.core.engine.context import Context
from fleetthrust.core.forms.checked import checked
from fleetthrust.core.forms.names import unused
from fleetthrust.core.problems import Problems
from fleetthrust.economy.crews import Crew
from fleetthrust.rulesets.fleet_thrust.economy.building import MILITIA
from fleetthrust.rulesets.fleet_thrust.economy.classes.owners import class_fault
from fleetthrust.rulesets.fleet_thrust.economy.service import crews
from fleetthrust.rulesets.fleet_thrust.setup.forces import add_brigade, add_design, add_squadron, numbered
from fleetthrust.rulesets.fleet_thrust.setup.form import BrigadeForm, SquadronForm
from fleetthrust.rulesets.fleet_thrust.setup.generate import LIFTS
from fleetthrust.rulesets.fleet_thrust.state import Colony
from fleetthrust.rulesets.fleet_thrust.war import War
from fleetthrust.ships.design import Design
from fleetthrust.ships.drafting import DesignForm, make_design
from fleetthrust.ships.squadron import Squadron

REGULAR = "regular"


def muster(
    war: War, owner: str, colonies: list[Colony], fleet_value: int, brigades: int, ctx: Context, problems: Problems
) -> None:
    """The capital is the first of the `colonies`. Squadrons of warships are posted at each in turn."""
    capital, lift = colonies[0], war.brigade_types[REGULAR].lift
    brigades *= not class_fault(war, owner, REGULAR)
    transports = _transports(war, lift, brigades, fleet_value // 2, problems)
    warships = _warships(war, fleet_value - sum(each.points for each in transports), problems)
    admirals = len(war.tables.fleet_thrust.start.squadrons.keys() - LIFTS)  # as many as a generated start's

    def squadron(role: str, ships: list[Design], colony: Colony, *, led: bool) -> Squadron | None:
        name = numbered(f"{owner[:60]} {role}", war.names_of(owner))
        form = {"name": name, "owner": owner, "at": colony.hex, "ships": [{"design": each.name} for each in ships]}
        form["admiral"] = "roll" if led else "none"
        return add_squadron(war, checked(SquadronForm, form), ctx.turn, ctx, problems)

    def brigade(stem: str, type: str, **more: str) -> None:
        form = {"name": numbered(stem, war.names_of(owner)), "owner": owner, "type": type, **more}
        add_brigade(war, checked(BrigadeForm, form), ctx.turn, ctx, problems)

    for number, (ships, colony) in enumerate(zip(_in_squadrons(war, warships), cycle(colonies))):
        squadron("Fleet", ships, colony, led=number < admirals)
    lifts = [each for ships in _in_squadrons(war, transports) if (each := squadron("Lift", ships, capital, led=False))]
    for number in range(brigades):
        berth = next((each for each in lifts if war.free_lift(each) >= lift > 0), None)
        where = {"aboard": berth.name} if berth else {"at": f"{capital.name}/{capital.land[0]}"}
        brigade(f"{owner[:60]} Marines", REGULAR, general="none" if number else "roll", **where)
    for colony in () if class_fault(war, owner, MILITIA) else colonies:
        for _, ground in zip(range(colony.size), cycle(colony.land)):
            brigade(f"{colony.name[:60]} Militia", MILITIA, at=f"{colony.name}/{ground}")
    for ship, _ in war.ships_of(owner):
        crews.man(ship, Crew("trained"))  # like any starting fleet, and unlike ships launched this week


def _transports(war: War, lift: int, brigades: int, most: int, problems: Problems) -> list[Design]:
    """Of the design that carries troops most cheaply: enough for these brigades, or as many as `most` points buy."""
    kinds = _open_designs(war, lambda each: each.troop_space > 0, problems) if brigades else []
    if not kinds:
        return []
    design = min(kinds, key=lambda each: each.points / each.troop_space)
    return [design] * min(-(-lift * brigades // design.troop_space), most // design.points)


def _warships(war: War, points: int, problems: Problems) -> list[Design]:
    """As many as the points buy: in the mix of a generated start if its designs are here, or else one of each."""
    kinds = _open_designs(war, lambda each: each.armed and not each.troop_space, problems) if points else []
    roles = war.tables.fleet_thrust.start.squadrons.values()
    usual = [war.designs.get(name) for role in roles for name, count in role.items() for _ in range(count)]
    mix = [each for each in usual if each and each in kinds] if all(usual) else []
    mix, ships = mix or sorted(kinds, key=lambda each: -each.points), []
    cheapest = min((each.points for each in mix), default=0)
    for design in cycle(mix):
        if points < cheapest:
            break
        if design.points <= points:
            ships.append(design)
            points -= design.points
    return ships


def _open_designs(war: War, suits: Callable[[Design], bool], problems: Problems) -> list[Design]:
    """Common book ships that are no secret. If the players have only their own, a generated start's are brought in."""

    def sails(design: Design) -> bool:
        return suits(design) and not design.base and design.thrust > 0 and design.points > 0

    secret = {name for each in war.empires.values() for name in each.intelligence.secrets}
    fit = [each for each in war.designs.values() if sails(each)]
    known = [each for each in fit if each.book and each.name not in {*secret, *war.state.owners, *war.state.retired}]
    for typed in war.tables.fleet_thrust.start.designs if fit and not known else ():
        name = unused(str(typed.get("name")), [*war.designs, *war.elements, *war.brigade_types], bare=True)
        form = checked(DesignForm, typed | {"name": name})
        if (design := make_design(form, war.tables.full_thrust, Problems(), book=True)) and sails(design):
            add_design(war, form, problems, book=True)
            known.append(war.designs[name])
    return [each for each in known if each.ftl] or known


def _in_squadrons(war: War, ships: list[Design]) -> list[list[Design]]:
    """Each joins the first that has room."""
    squadrons: list[list[Design]] = []
    for ship in ships:
        room = war.settings.squadron_points - ship.points
        squadron = next((each for each in squadrons if sum(design.points for design in each) <= room), None)
        if squadron is None:
            squadrons.append([ship])
        else:
            squadron.append(ship)
    return squadrons
