"""Takes losses off squadrons and brigades, whether a battle or a parting shot caused them."""

from collections import Counter
from collections.abc import Collection, Iterable, Mapping, Sequence
from fractions import Fraction
from math import floor

from fleetthrust.core.battle.model import Fate
from fleetthrust.core.battle.salvage import elements_of
from fleetthrust.core.engine.context import Context
from fleetthrust.core.output.events import News
from fleetthrust.ground.brigade import Brigade
from fleetthrust.ground.casualties import casualties, roll_call
from fleetthrust.ground.exchange import cost_in_ft
from fleetthrust.rulesets.fleet_thrust.economy.service import morale, officers
from fleetthrust.rulesets.fleet_thrust.war import War
from fleetthrust.ships import squadron as fleet
from fleetthrust.ships.ship import Ship, apply_marks
from fleetthrust.ships.squadron import Squadron


def take_ship_losses(
    war: War, squadrons: Iterable[Squadron], fates: Mapping[str, Fate], ctx: Context, witnesses: Sequence[str]
) -> dict[str, list[Ship]]:
    """Returns the captured ships, which have left their squadrons, by captor."""
    prizes: dict[str, list[Ship]] = {}
    lost: Counter[str] = Counter()
    for squadron in squadrons:
        space = fleet.troop_space(squadron, war.designs)
        ships, squadron.ships = squadron.ships, []
        for ship in ships:
            fate = fates.get(ship.id, Fate())
            if fate.marks:
                apply_marks(ship, war.designs[ship.design], fate.marks)
            if fate.captured_by:
                prizes.setdefault(fate.captured_by, []).append(ship)
            elif fate.status != "destroyed":
                squadron.ships.append(ship)
            if fate.captured_by or fate.status == "destroyed":
                lost[squadron.owner] += war.designs[ship.design].points
        # A brigade aboard loses the share of troop space that its ships lose.
        share = fleet.troop_space(squadron, war.designs) / space if space else int(bool(squadron.ships))
        for brigade in war.aboard(squadron) if share < 1 else ():
            left = floor(brigade.points * share)
            loss = f"loses {brigade.points - left:,} DSII points, leaving {left:,}" if left else "is lost"
            ctx.tell(
                f"{brigade.name}, aboard {squadron.name}, {loss}.",
                witnesses,
                News.DAMAGE if left else News.LOSS,
                empire=brigade.owner,
                force=squadron.name,
                unit=brigade.name,
            )
            weaken(war, brigade, left, ctx, witnesses)
        if not squadron.ships:
            admiral = "" if squadron.admiral is None else ", and its admiral with it"
            news = f"{squadron.name} ({squadron.owner}) is no more{admiral}."
            ctx.tell(
                news, witnesses, News.LOSS, empire=squadron.owner, place=war.place(squadron.hex), force=squadron.name
            )
            officers.falls(war, squadron, witnesses, ctx, with_unit=True)
            war.remove_squadron(squadron)
        elif any(fates.get(ship.id, Fate()).marks.get("leader") for ship in ships):
            officers.falls(war, squadron, witnesses, ctx, with_unit=False)
    for owner, points in lost.items():
        morale.units_lost(war, owner, points, witnesses, ctx)
    return prizes


def take_brigade_losses(
    war: War,
    brigades: Iterable[Brigade],
    fates: Mapping[str, Fate],
    ctx: Context,
    among: Mapping[str, Collection[str]] | None = None,
    shares: Mapping[str, Mapping[str, Fraction]] | None = None,
    present: Sequence[str] | None = None,
) -> None:
    """Every loss of troops lands here.

    By brigade id, `among` has the platoons that bare points fall on first, and `shares` how much of each element that
    was hit counts as lost: all of it, unless given. `present` has the empires in the action, which unless given are
    those with troops on the planet.
    """
    for brigade in brigades:
        fate = fates.get(brigade.id, Fate())
        there = [each.owner for each in war.brigades_on(brigade.colony or "")] if present is None else present
        left = brigade.full - fate.marks["points"] if "points" in fate.marks else brigade.points
        if fate.status == "destroyed" or not left:
            lose_brigade(war, brigade, there, ctx)
        elif left < brigade.points:
            unit = war.brigade_unit(brigade)
            lost = (shares or {}).get(brigade.id, dict.fromkeys(fate.elements, Fraction(1)))
            gone = casualties(unit, fate, lost, (among or {}).get(brigade.id, ()), ctx.dice)
            brigade.points, brigade.lost = left, sorted([*brigade.lost, *gone])
            if all(element.id in gone for element in elements_of(unit)):
                news = f"{brigade.name} has no element left, so its last {left:,} points go too."
                ctx.tell(news, brigade.owner, News.LOSS, empire=brigade.owner, unit=brigade.name)
                lose_brigade(war, brigade, there, ctx)
            elif gone:
                reserve = f"Its reserve is now {war.brigade_unit(brigade).reserve:,}."
                news = f"{brigade.name} strikes off {roll_call(unit.platoons, gone)}. {reserve}"
                ctx.tell(news, brigade.owner, News.DAMAGE, empire=brigade.owner, unit=brigade.name)
        if brigade.points and fate.marks.get("leader"):
            officers.falls(war, brigade, there, ctx, with_unit=False)


def weaken(war: War, brigade: Brigade, points_left: int, ctx: Context, present: Sequence[str] = ()) -> None:
    fates = {brigade.id: Fate(marks={"points": brigade.full - points_left})}
    take_brigade_losses(war, [brigade], fates, ctx, present=present)


def lose_brigade(war: War, brigade: Brigade, present: Sequence[str], ctx: Context) -> None:
    """With its general. It tells on morale if any of the empires `present` is an enemy."""
    officers.falls(war, brigade, present, ctx, with_unit=True)
    morale.units_lost(war, brigade.owner, cost_in_ft(brigade.full, war.settings.ds_per_ft), present, ctx)
    brigade.points = 0
    war.remove_brigade(brigade)
