"""The misfortunes that open a turn. One with no valid target has no effect."""

from collections.abc import Sequence

from fleetthrust.core.engine.context import Context
from fleetthrust.rulesets.simple_combat.fifty_points import grid
from fleetthrust.rulesets.simple_combat.fifty_points.state import Clash, System
from fleetthrust.rulesets.simple_combat.fifty_points.zone import Zone


def strike(zone: Zone, power: str, ctx: Context) -> None:
    if not zone.chance(ctx, f"calamity/{power}", zone.numbers.chances.calamity):
        return
    roll = ctx.dice.roll(f"calamity/{power}/kind")
    if news := (_lost_convoy, _silence, _blackout, _raid, _revolt, _malfunction)[roll - 1](zone, power, ctx):
        ctx.tell(f"Calamity for {power}: {news}.", power)


def at_random(systems: Sequence[System], purpose: str, ctx: Context) -> System | None:
    return systems[ctx.dice.roll(purpose, len(systems)) - 1] if systems else None


def _colony(zone: Zone, power: str, ctx: Context) -> System | None:
    return at_random(zone.colonies(power), f"calamity/{power}/colony", ctx)


def _lost_convoy(zone: Zone, power: str, ctx: Context) -> str | None:
    convoys = [each for each in zone.fleets(power) if each.to and each.of_class("FR")]
    if not convoys:
        return None
    fleet = min(convoys, key=lambda each: grid.distance(each.square, each.to or each.square))
    zone.remove({ship.id for ship in fleet.of_class("FR")})
    return f"the freighters of {fleet.name} are lost"


def _silence(zone: Zone, power: str, ctx: Context) -> str | None:
    if (system := _colony(zone, power, ctx)) is None:
        return None
    system.silent = ctx.turn
    return f"contact with {system.name} is lost, and it yields nothing this turn"


def _blackout(zone: Zone, power: str, ctx: Context) -> str | None:
    if not zone.yards(power):
        return None
    zone.state.powers[power].blackout = ctx.turn
    return "its yards have no power this turn"


def _raid(zone: Zone, power: str, ctx: Context) -> str | None:
    if (system := _colony(zone, power, ctx)) is None:
        return None
    zone.state.clashes.append(Clash("raid", power, system.square))
    return f"pirates attack {system.name}"


def _revolt(zone: Zone, power: str, ctx: Context) -> str | None:
    if (system := _colony(zone, power, ctx)) is None:
        return None
    system.go_neutral()
    return f"{system.name} revolts, and is neutral again"


def _malfunction(zone: Zone, power: str, ctx: Context) -> str | None:
    orbited = {fleet.square for fleet in zone.fleets(power)}
    armed = [s for s in zone.state.systems if s.square in orbited and any(i.kind == "DS" for i in s.installations)]
    if (system := at_random(armed, f"calamity/{power}/system", ctx)) is None:
        return None
    ships = {ship.id: ship for ship in zone.ships(power, system.square)}
    victim = ships[ctx.dice.draw(f"calamity/{power}/ship", ships)[0]]
    zone.remove({victim.id})
    return f"the satellites of {system.name} go wrong and destroy {victim.name}"
