"""The misfortunes that open a turn. One with no valid target has no effect."""

from collections.abc import Sequence
from typing import Unpack

from fleetthrust.core.engine.context import Context
from fleetthrust.core.output.events import About, News
from fleetthrust.rulesets.simple_combat.fifty_points import grid
from fleetthrust.rulesets.simple_combat.fifty_points.state import Clash, System
from fleetthrust.rulesets.simple_combat.fifty_points.war import War


def strike(war: War, power: str, ctx: Context) -> None:
    if war.chance(ctx, f"calamity/{power}", war.table.chances.calamity):
        roll = ctx.dice.roll(f"calamity/{power}/kind")
        (_lost_convoy, _silence, _blackout, _raid, _revolt, _malfunction)[roll - 1](war, power, ctx)


def at_random(systems: Sequence[System], purpose: str, ctx: Context) -> System | None:
    return systems[ctx.dice.roll(purpose, len(systems)) - 1] if systems else None


def _colony(war: War, power: str, ctx: Context) -> System | None:
    return at_random(war.colonies(power), f"calamity/{power}/colony", ctx)


def _tell(ctx: Context, power: str, text: str, kind: News = News.CALAMITY, **about: Unpack[About]) -> None:
    about["empire"] = power
    ctx.tell(f"Calamity for {power}: {text}.", power, kind, **about)


def _lost_convoy(war: War, power: str, ctx: Context) -> None:
    if convoys := [each for each in war.fleets(power) if each.to and each.of_class("FR")]:
        fleet = min(convoys, key=lambda each: grid.distance(each.square, each.to or each.square))
        war.remove({ship.id for ship in fleet.of_class("FR")})
        _tell(ctx, power, f"the freighters of {fleet.name} are lost", News.LOSS, force=fleet.name)


def _silence(war: War, power: str, ctx: Context) -> None:
    if system := _colony(war, power, ctx):
        system.silent = ctx.turn
        _tell(ctx, power, f"contact with {system.name} is lost, and it yields nothing this turn", place=system.name)


def _blackout(war: War, power: str, ctx: Context) -> None:
    if war.yards(power):
        war.state.powers[power].blackout = ctx.turn
        _tell(ctx, power, "its yards have no power this turn")


def _raid(war: War, power: str, ctx: Context) -> None:
    if system := _colony(war, power, ctx):
        war.state.clashes.append(Clash("raid", power, system.square))
        _tell(ctx, power, f"pirates attack {system.name}", place=system.name)


def _revolt(war: War, power: str, ctx: Context) -> None:
    if system := _colony(war, power, ctx):
        system.go_neutral()
        _tell(ctx, power, f"{system.name} revolts, and is neutral again", News.UNREST, place=system.name)


def _malfunction(war: War, power: str, ctx: Context) -> None:
    orbited = {fleet.square for fleet in war.fleets(power)}
    armed = [s for s in war.state.systems if s.square in orbited and any(i.kind == "DS" for i in s.installations)]
    if system := at_random(armed, f"calamity/{power}/system", ctx):
        ships = {ship.id: ship for ship in war.ships(power, system.square)}
        victim = ships[ctx.dice.draw(f"calamity/{power}/ship", ships)[0]]
        war.remove({victim.id})
        text = f"the satellites of {system.name} go wrong and destroy {victim.name}"
        _tell(ctx, power, text, News.LOSS, place=system.name, unit=victim.name)
