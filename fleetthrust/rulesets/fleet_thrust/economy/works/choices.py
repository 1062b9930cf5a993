"""The works that an empire could order now."""

from collections.abc import Iterator

from fleetthrust.core.ruleset import Choice
from fleetthrust.economy import works
from fleetthrust.economy.orders import Deposit, Launch
from fleetthrust.rulesets.fleet_thrust.economy.classes.permission import forbidden
from fleetthrust.rulesets.fleet_thrust.economy.works.form import (
    Abandon,
    Enlarge,
    Erect,
    Found,
    Gate,
    Grow,
    Install,
    Mothball,
    Scrap,
    Scuttle,
    Upgrade,
    Wake,
)
from fleetthrust.rulesets.fleet_thrust.economy.works.projects import DEVICES, device_fault
from fleetthrust.rulesets.fleet_thrust.economy.works.refits import launch_fault, upgrades_of
from fleetthrust.rulesets.fleet_thrust.economy.works.scrapping import abandonable, disposable, disposal_fault
from fleetthrust.rulesets.fleet_thrust.economy.works.sites import builders, mothballed, ratings, yard_at
from fleetthrust.rulesets.fleet_thrust.orders.context import Example, FirstSound
from fleetthrust.rulesets.fleet_thrust.war import War
from fleetthrust.ships.ship import thrust

FORMS = {"stockpile": Deposit} | {
    form.__name__.lower(): form
    for form in (Launch, Upgrade, Scrap, Scuttle, Mothball, Wake, Found, Grow, Enlarge, Erect, Install, Abandon, Gate)
}


def works_choices(war: War, empire: str, first_sound: FirstSound) -> Iterator[Choice]:
    candidates = _candidates(war, empire) if war.colonies_of(empire) else ()
    for order, examples, note in (*candidates, ("scuttle", _hulks(war, empire), "")):
        if example := first_sound(order, examples):
            words = [key for key, value in example.items() if isinstance(value, str)]
            options = {key: list(dict.fromkeys(each[key] for each in examples)) for key in words}
            yield Choice(order, f"{FORMS[order].__doc__} {note}".strip(), example, options)


def _hulks(war: War, empire: str) -> list[Example]:
    """Ships that cannot move. Any other may be scuttled too, but is worth taking home to scrap."""
    ships = (ship for ship, _ in war.ships_of(empire) if not war.designs[ship.design].base)
    return [{"unit": ship.name} for ship in ships if not thrust(ship, war.designs[ship.design])]


def _candidates(war: War, empire: str) -> Iterator[tuple[str, list[Example], str]]:
    own, tables, scale = war.colonies_of(empire), war.tables.lightyear_works, war.tables.fleet_thrust.income_scale
    units, ships = disposable(war, empire).values(), list(war.ships_of(empire))
    deposits: list[Example] = [
        {"to": to, "amount": sum, "monthly": False} for sum in (100, 0) for to in ("construction", "repair")
    ]
    yield "stockpile", deposits, "Building and repairs are paid only from these." if war.settings.budget_lock else ""
    yield "launch", [{"unit": slip.name} for each in own for slip in each.slips if not launch_fault(war, slip)], ""
    docked = (ship for ship, each in ships if war.designs[ship.design].base or yard_at(war, empire, each.hex))
    allowed = {name for name in war.designs if not forbidden(war, empire, name)}
    refits = ((ship, new) for ship in docked for new in upgrades_of(war, ship) if new in allowed)
    yield "upgrade", [{"unit": ship.name, "design": new} for ship, new in refits], ""
    for action in ("scrap", "mothball"):
        yield action, [{"unit": each.name} for each in units if not disposal_fault(war, empire, action, each)], ""
    yield "wake", [{"unit": ship.name} for each in own for ship in mothballed(each)], ""
    sites = [each for each in war.state.sites.values() if builders(war, empire, each.hex)]
    yield "found", [{"at": each.name} for each in sites], f"It costs {works.colony(1, tables, scale).amount:,}."
    growing = [each for each in own if each.size < war.settings.colony_limit and builders(war, empire, each.hex)]
    costs = ", ".join(f"{each.name} {works.colony(each.size + 1, tables, scale).amount:,}" for each in growing)
    yield "grow", [{"at": each.name} for each in growing], f"It costs: {costs}."
    busy = [each for each in own if ratings(war, empire, each.hex)]
    yield "enlarge", [{"at": each.name, "capacity": 250} for each in busy], f"A point buys {tables.capacity_per_point}."
    places = dict.fromkeys(each.hex for ship, each in ships if war.designs[ship.design].capacity("builder"))
    bases = [name for name, design in war.designs.items() if design.base and name in allowed]
    yield "erect", [{"design": base, "at": war.place(hex)} for hex in places for base in bases], ""
    devices: list[Example] = [
        {"device": device, "at": each.name} | ({"capacity": 20} if device == "gate" else {})
        for device in DEVICES
        for each in busy
        if not device_fault(war, each, device)
    ]
    costs = ", ".join(
        f"{each} {works.device(each, tables, 1, scale).amount:,}{' a box' * (each == 'gate')}" for each in DEVICES
    )
    yield "install", devices, f"They cost: {costs}."
    yield "abandon", [{"work": name} for name in abandonable(war, empire)], ""
    gates = [each for each in own if each.works.gate]
    waiting = [each for each in war.squadrons_of(empire) if any(gate.hex == each.hex for gate in gates)]
    yield (
        "gate",
        [{"unit": each.name, "to": gate.name} for each in waiting for gate in gates if gate.hex != each.hex],
        "",
    )
