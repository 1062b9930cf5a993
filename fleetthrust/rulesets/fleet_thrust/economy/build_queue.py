"""Finished ships and brigades leave the yards."""

from fleetthrust.core.engine.context import Context
from fleetthrust.core.forms.names import match, unused
from fleetthrust.core.output.events import News, Weight
from fleetthrust.economy.build_queue import Slip
from fleetthrust.rulesets.fleet_thrust.economy.service import crews
from fleetthrust.rulesets.fleet_thrust.setup.forces import new_brigade, squadron_fault
from fleetthrust.rulesets.fleet_thrust.state import Colony
from fleetthrust.rulesets.fleet_thrust.war import War
from fleetthrust.ships.ship import Ship
from fleetthrust.ships.squadron import Squadron
from fleetthrust.space.hexes import Hex


def launch(war: War, ctx: Context) -> None:
    """Launches wait under an unsettled battle, and no troops are raised while the planet is invaded."""
    frozen = war.frozen()
    for colony in war.colonies.values():
        for slip in [each for each in colony.slips if each.ready is not None and each.ready <= ctx.turn]:
            owner, is_ship = str(colony.owner), slip.design in war.designs
            if colony.hex in frozen or (not is_ship and war.invaded(colony)):
                news = f"{slip.name} is ready at {colony.name}, but must wait for the fighting there to end."
                ctx.tell(news, owner, News.WORK, Weight.NOTABLE, empire=owner, place=colony.name, unit=slip.name)
            elif is_ship:
                launch_ship(war, colony, slip, ctx)
            else:
                _raise_brigade(war, colony, slip, ctx)


def launch_ship(war: War, colony: Colony, slip: Slip, ctx: Context) -> tuple[Ship, Squadron]:
    """A new ship, or one that has been upgraded or woken."""
    owner, stored = str(colony.owner), next((each for each in colony.works.stored if each.ship.id == slip.id), None)
    ship = stored.ship if stored else Ship(slip.id, slip.name, slip.design, launched=ctx.turn)
    if slip.job == "upgrade":  # it has paid for the new class's fighters
        war.forget_loadout(ship.id)
    ship.name, ship.design = slip.name, slip.design
    name = slip.joins or (stored and stored.squadron)
    name = name or f"{colony.name[:60]} {'Base' if war.designs[slip.design].base else 'Squadron'}"
    squadron = enlist(war, owner, ship, colony.hex, name, ctx.turn)
    colony.slips.remove(slip)
    if stored:
        colony.works.stored.remove(stored)
        (crews.woken if slip.job == "waking" else crews.refitted)(ship)
    does = "returns to service" if stored else "is launched"
    ctx.tell(
        f"{slip.name} ({slip.design}) {does} at {colony.name}, into {squadron.name}.",
        owner,
        News.WORK if stored else News.LAUNCH,
        empire=owner,
        place=colony.name,
        force=squadron.name,
        unit=slip.name,
    )
    return ship, squadron


def enlist(war: War, owner: str, ship: Ship, hex: Hex, name: str, turn: int) -> Squadron:
    """The ship joins a squadron here with room that has this name, or is numbered after it; or it starts one."""
    here = (each for each in war.squadrons_at(hex) if each.owner == owner and _is_called(each, name))
    squadron = next((each for each in here if not squadron_fault(war, name, [*each.ships, ship])), None)
    if squadron is None:
        squadron = war.new_squadron(owner, unused(name, [*war.names_of(owner), ship.name], bare=True), hex, turn)
        war.squadrons[squadron.id] = squadron
    squadron.ships.append(ship)
    squadron.strength += war.designs[ship.design].points * war.designs[ship.design].armed
    return squadron


def _is_called(squadron: Squadron, name: str) -> bool:
    stem, _, number = squadron.name.rpartition(" ")
    return bool(match(name, [squadron.name, stem] if number.isdecimal() else [squadron.name]))


def _raise_brigade(war: War, colony: Colony, slip: Slip, ctx: Context) -> None:
    brigade = new_brigade(war, slip.id, slip.name, str(colony.owner), slip.design, ctx.turn, ctx.dice)
    war.brigades[slip.id] = brigade
    brigade.colony, brigade.hex = colony.name, int(slip.joins or colony.land[0])
    colony.slips.remove(slip)
    news = f"{slip.name} is raised at {war.whereabouts(brigade)}."
    ctx.tell(news, brigade.owner, News.LAUNCH, empire=brigade.owner, place=colony.name, unit=slip.name)
