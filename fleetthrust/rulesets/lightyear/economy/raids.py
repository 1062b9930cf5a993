"""Who raided which colony this month, and what it cost the owner."""

from fractions import Fraction

from fleetthrust.core.engine.context import Context
from fleetthrust.core.output.events import News
from fleetthrust.economy import raiding
from fleetthrust.rulesets.lightyear.combat.battlegroups import half_up
from fleetthrust.rulesets.lightyear.economy import income, officers
from fleetthrust.rulesets.lightyear.economy.ruler import LightYearRuler
from fleetthrust.rulesets.lightyear.state import Unit
from fleetthrust.rulesets.lightyear.war import War


def note_raiders(war: War) -> None:
    """Those last at a colony in the month are the ones that count, even if they are then brought to battle."""
    bands: dict[tuple[str, str], list[Unit]] = {}
    for unit in war.state.units.values():
        if unit.posture == "raid" and unit.at and unit.kind == "ship" and raiding.may_raid(unit.crew.quality):
            bands.setdefault((unit.owner, unit.at), []).append(unit)
    for (owner, at), ships in bands.items():
        colony, empire = war.state.systems[at].colony, war.state.empires[owner]
        if colony and war.opposed(owner, colony.owner):
            raid = raiding.Raid(at, colony.owner, _attack(ships), _modifiers(war, ships))
            empire.raids = [*(each for each in empire.raids if each.colony != at), raid]


def _attack(ships: list[Unit]) -> int:
    each = (max(Fraction(1), Fraction(ship.design.attack * ship.left, ship.design.endurance)) for ship in ships)
    return half_up(sum(each, Fraction(0)))


def _modifiers(war: War, ships: list[Unit]) -> dict[str, int]:
    admiral, table = officers.commander(war, ships), war.tables.lightyear_game_units.battle
    flags = [each for each in ships if not admiral or each.id == admiral.unit]
    bridges = {"flag-bridge": table.flag_bridge, "advanced-flag-bridge": table.advanced_flag_bridge}
    devices = {
        "sensors": table.sensors * any(each.device("sensors") for each in ships),
        "stealth": table.stealth_quarter * (4 * sum(bool(each.device("stealth")) for each in ships) // len(ships)),
        "flag bridge": max(
            (worth for name, worth in bridges.items() for each in flags if each.device(name)), default=0
        ),
    }
    qualities, speeds = [each.crew.quality for each in ships], [each.movement for each in ships]
    found = raiding.modifiers(qualities, speeds, admiral.quality if admiral else None, war.tables.lightyear_service)
    return found | {reason: worth for reason, worth in devices.items() if worth}


def take_toll(war: War, ctx: Context) -> None:
    tables, shares = war.tables.lightyear_service, dict[str, list[Fraction]]()
    for raider in war.state.empires.values():
        raids, raider.raids = raider.raids, []
        for raid in raids:
            colony = war.state.systems[raid.colony].colony
            if colony and colony.owner == raid.victim and war.state.empires[raid.victim].player:
                roll = sum(ctx.dice.rolls(f"raid/{raider.name}/{raid.colony}", tables.raiding.dice))
                share = raiding.percentage(raid, roll, tables)
                shares.setdefault(raid.colony, []).append(share)
                told = f"{raider.name} raids {raid.colony}, costing it {float(share):.1f}% of its output"
                added = "".join(f" {worth:+} {reason}" for reason, worth in raid.modifiers.items())
                text = f"{told}: (roll {roll}{added}) x attack {raid.attack} / {tables.raiding.divisor}."
                ctx.tell(text, raider.name, News.RAID, empire=raider.name, other=raid.victim, place=raid.colony)
                ctx.tell(f"{told}.", raid.victim, News.RAID, empire=raider.name, other=raid.victim, place=raid.colony)
    for at, each in shares.items():
        if colony := war.state.systems[at].colony:
            victim = war.state.empires[colony.owner]
            output = LightYearRuler(war, victim).output(victim.polity, colony.size)
            working = f"{at}: {float(min(sum(each), Fraction(100))):.1f}% of {float(output):,.1f}"
            income.pay_raiders(war, victim, raiding.damage(output, each), working, ctx)
