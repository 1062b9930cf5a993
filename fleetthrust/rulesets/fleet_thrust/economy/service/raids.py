"""Raiders in a colony's system, and what they cost its owner each month."""

from fractions import Fraction

from fleetthrust.core.engine.context import Context
from fleetthrust.core.output.events import News, Weight
from fleetthrust.core.output.wording import listed
from fleetthrust.economy import raiding
from fleetthrust.economy.officers import senior
from fleetthrust.economy.raiding import Raid
from fleetthrust.rulesets.fleet_thrust.economy.government.ruler import FleetThrustRuler
from fleetthrust.rulesets.fleet_thrust.economy.service.officers import officer_of
from fleetthrust.rulesets.fleet_thrust.state import Colony, Empire
from fleetthrust.rulesets.fleet_thrust.war import War
from fleetthrust.ships.pricing import divide_up
from fleetthrust.ships.ship import Ship, thrust
from fleetthrust.ships.squadron import Posture, Squadron


def attack(war: War, ship: Ship) -> int:
    design, boxes = war.designs[ship.design], war.tables.lightyear_service.raiding.boxes_an_attack
    return divide_up(design.hull - ship.hull_lost, boxes) if design.armed else 0


def note_raiders(war: War) -> None:
    """Before battles, since raiders do their harm even if they are caught. Those last there are the ones that count."""
    system_at = war.state.starmap.system_at
    raiders = [each for each in war.squadrons.values() if each.posture is Posture.RAID and system_at(each.hex)]
    for colony in war.colonies.values() if raiders else ():
        here: dict[str, list[Squadron]] = {}
        for each in raiders:
            if colony.owner and war.opposed(each.owner, colony.owner) and system_at(each.hex) == system_at(colony.hex):
                here.setdefault(each.owner, []).append(each)
        for empire, squadrons in here.items():
            if raid := _raid(war, colony, squadrons):
                service = war.empires[empire].service
                service.raids = [*(each for each in service.raids if each.colony != colony.name), raid]


def _raid(war: War, colony: Colony, squadrons: list[Squadron]) -> Raid | None:
    ships = [ship for each in squadrons for ship in each.ships if raiding.may_raid(ship.crew)]
    if not (total := sum(attack(war, ship) for ship in ships)):
        return None
    admiral = senior(officer for each in squadrons if (officer := officer_of(war, each)))
    modifiers = raiding.modifiers(
        [ship.crew for ship in ships],
        [thrust(ship, war.designs[ship.design]) for ship in ships],
        admiral.quality if admiral else None,
        war.tables.lightyear_service,
    )
    return Raid(colony.name, str(colony.owner), total, modifiers)


def count_the_cost(war: War, ctx: Context) -> None:
    """One roll for each colony and raider. A colony that has changed hands since it was raided is spared."""
    for colony in war.colonies.values():
        raids = {
            empire.name: raid
            for empire in war.empires.values()
            for raid in empire.service.raids
            if (raid.colony, raid.victim) == (colony.name, colony.owner) and war.empires[raid.victim].player
        }
        if raids:
            _charge(war, colony, {name: _roll(war, name, raid, ctx) for name, raid in raids.items()}, ctx)
    for empire in war.empires.values():
        empire.service.raids = []


def _roll(war: War, raider: str, raid: Raid, ctx: Context) -> Fraction:
    """The victim hears the sum of the modifiers, and only the raider what they were for."""
    tables = war.tables.lightyear_service
    faces = ctx.dice.rolls(f"raid/{raid.colony}/{raider}", tables.raiding.dice)
    share = raiding.percentage(raid, sum(faces), tables)
    reasons = "".join(f", {reason} {modifier:+}" for reason, modifier in raid.modifiers.items())
    for empire, bonus in ((raider, reasons), (raid.victim, f", modified {sum(raid.modifiers.values()):+}")):
        news = (
            f"The raiders of {raider} at {raid.colony} roll {listed(map(str, faces))}{bonus}. Times attack "
            f"{raid.attack} / {tables.raiding.divisor}, that takes {_percent(share)} of its month's output."
        )
        ctx.tell(news, empire, News.RAID, empire=raider, other=raid.victim, place=raid.colony)
    return share


def _charge(war: War, colony: Colony, shares: dict[str, Fraction], ctx: Context) -> None:
    output, victim = output_of(war, colony), war.empires[str(colony.owner)]
    if amount := raiding.damage(output, list(shares.values())):
        share = _percent(min(sum(shares.values(), Fraction(0)), Fraction(100)))
        _pay(war, victim, amount, f"{colony.name} raided by {listed(shares)}: {share} of {float(output):,.1f}", ctx)


def pay_debt(war: War, empire: Empire, ctx: Context) -> None:
    owed, empire.service.raid_debt = empire.service.raid_debt, 0
    if owed:
        rate = war.tables.lightyear_service.raiding.debt_percent / 100
        _pay(war, empire, owed, f"Raid damage left unpaid last month, x {rate:g}", ctx)


def _pay(war: War, empire: Empire, amount: int, working: str, ctx: Context) -> None:
    paid = min(amount, ctx.ledger.balance(empire.name))
    ctx.ledger.pay(empire.name, paid, "raiding", working + f"; {paid:,} paid of {amount:,}" * (paid < amount))
    debt = raiding.debt(amount - paid, war.tables.lightyear_service)
    empire.service.raid_debt += debt
    short = f" The treasury is {amount - paid:,} short, so {debt:,} is due next month." if debt else ""
    news = f"{working}. It costs {empire.name} {amount:,}.{short}"
    ctx.tell(news, empire.name, News.MONEY, Weight.NOTABLE, empire=empire.name)


def _percent(share: Fraction) -> str:
    return f"{round(float(share), 2):g}%"


def output_of(war: War, colony: Colony) -> Fraction:
    """Its share of this month's income."""
    owner = war.empires.get(colony.owner or "")
    return FleetThrustRuler(war, owner).output(owner.government, colony.size) if owner and owner.player else Fraction(0)
