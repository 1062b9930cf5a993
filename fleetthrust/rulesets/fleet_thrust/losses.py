"""Takes losses off squadrons and brigades, whether a battle or a parting shot caused them."""

from collections.abc import Iterable, Mapping, Sequence
from math import floor

from fleetthrust.core.battle import Fate
from fleetthrust.core.context import Context
from fleetthrust.ground.brigade import Brigade
from fleetthrust.rulesets.fleet_thrust.war import War
from fleetthrust.ships import squadron as fleet
from fleetthrust.ships.ship import Ship, apply_marks
from fleetthrust.ships.squadron import Squadron


def take_ship_losses(
    war: War, squadrons: Iterable[Squadron], fates: Mapping[str, Fate], ctx: Context, witnesses: Sequence[str]
) -> dict[str, list[Ship]]:
    """Returns the captured ships, which have left their squadrons, by captor."""
    prizes: dict[str, list[Ship]] = {}
    for squadron in squadrons:
        space = fleet.troop_space(squadron, war.designs)
        ships, squadron.ships = squadron.ships, []
        for ship in ships:
            fate = fates.get(ship.id, Fate())
            if fate.marks:
                apply_marks(ship, fate.marks)
            if fate.marks.get("leader"):
                squadron.admiral = None
            if fate.captured_by:
                prizes.setdefault(fate.captured_by, []).append(ship)
            elif fate.status != "destroyed":
                squadron.ships.append(ship)
        # A brigade aboard loses the share of troop space that its ships lose.
        share = fleet.troop_space(squadron, war.designs) / space if space else int(bool(squadron.ships))
        for brigade in war.aboard(squadron) if share < 1 else ():
            left = floor(brigade.points * share)
            loss = f"loses {brigade.points - left:,} DSII points, leaving {left:,}" if left else "is lost"
            ctx.tell(f"{brigade.name}, aboard {squadron.name}, {loss}.", *witnesses)
            weaken(war, brigade, left)
        if not squadron.ships:
            admiral = "" if squadron.admiral is None else ", and its admiral with it"
            ctx.tell(f"{squadron.name} ({squadron.owner}) is no more{admiral}.", *witnesses)
            war.remove_squadron(squadron)
    return prizes


def take_brigade_losses(war: War, brigades: Iterable[Brigade], fates: Mapping[str, Fate]) -> None:
    for brigade in brigades:
        fate = fates.get(brigade.id, Fate())
        if fate.marks.get("leader"):
            brigade.general = None
        if fate.status == "destroyed":
            weaken(war, brigade, 0)
        elif "points" in fate.marks:
            weaken(war, brigade, brigade.full - fate.marks["points"])


def weaken(war: War, brigade: Brigade, points_left: int) -> None:
    brigade.points = points_left
    if not points_left:
        war.remove_brigade(brigade)
