"""The end of a week: colonies change hands, capitals fall, and somebody may have won."""

from fractions import Fraction

from fleetthrust.core.engine.context import Context
from fleetthrust.core.output.events import EVERYBODY, About, News
from fleetthrust.core.output.wording import listed
from fleetthrust.rulesets.fleet_thrust.economy.service import morale
from fleetthrust.rulesets.fleet_thrust.economy.works.finishing import lose_works
from fleetthrust.rulesets.fleet_thrust.state import Colony, Empire
from fleetthrust.rulesets.fleet_thrust.war import War


def capture_colonies(war: War, ctx: Context) -> None:
    """A colony changes hands when an invader is on the planet and no defender is."""
    frozen = war.frozen()
    troops: dict[str, dict[str, int]] = {}
    for brigade in war.brigades.values():
        if brigade.colony:
            points = troops.setdefault(brigade.colony, {})
            points[brigade.owner] = points.get(brigade.owner, 0) + brigade.points
    for colony in war.colonies.values():
        present, owner = troops.get(colony.name, {}), colony.owner
        invaders = [empire for empire in present if owner is None or war.opposed(empire, owner)]
        defended = any(war.allied(empire, owner) for empire in present)
        if invaders and not defended and not war.sides(invaders) and colony.hex not in frozen:
            if all(each.id in war.state.delayed for each in war.brigades_on(colony.name) if each.owner in invaders):
                news = f"{colony.name} holds out for another week."
                ctx.tell(news, filter(None, (owner, *invaders)), News.LAPSE, place=colony.name)
                continue
            captor = max(invaders, key=present.__getitem__)
            about = About(empire=captor, place=colony.name) | (About(other=owner) if owner else About())
            news = f"{captor} takes {colony.name}" + (f" from {owner}." if owner else ".")
            ctx.tell(news, EVERYBODY, News.CONQUEST, **about)
            take_colony(war, colony, captor, ctx)


def take_colony(war: War, colony: Colony, captor: str, ctx: Context) -> None:
    loser = colony.owner
    hand_over(colony, captor, ctx)
    lose_works(war, colony, loser, ctx)
    morale.colony_taken(war, colony, loser, ctx)


def hand_over(colony: Colony, owner: str | None, ctx: Context) -> None:
    """Its yard is taken, and what is on the slips is lost."""
    if colony.slips and colony.owner:
        news = f"Lost on the slips at {colony.name}: {listed(slip.name for slip in colony.slips)}."
        ctx.tell(news, colony.owner, News.LOSS, empire=colony.owner, place=colony.name)
    colony.owner, colony.holders, colony.slips = owner, {}, []


def judge(war: War, ctx: Context) -> None:
    stood = [empire for empire in war.players() if empire.original_capital]
    for empire in war.players():
        _hold_capital(war, empire, ctx)
    if winners := last_side(war):
        why = "the last side with an original capital"
    elif stood and not any(empire.original_capital for empire in stood):
        winners, why = _greatest(war, stood), "the greatest, as the last capitals fell together"
    elif ctx.turn >= war.settings.turn_limit > 0:
        winners, why = _greatest(war, war.players()), "the greatest at the turn limit"
    else:
        return
    war.state.winners = winners
    news = f"The campaign is over. Victory goes to {listed(winners)}, {why}."
    ctx.tell(news, EVERYBODY, News.VICTORY, empire=winners[0])


def last_side(war: War) -> list[str]:
    """The allies who hold every original capital that is left, once any has fallen or been abandoned."""
    standing = [empire.name for empire in war.players() if empire.original_capital]
    some_fell = war.state.capital_abandoned or any(empire.fallen for empire in war.empires.values())
    if not (some_fell and standing and all(war.allied(a, b) for a in standing for b in standing)):
        return []
    free = (empire.name for empire in war.players() if not empire.overlord)
    return [each for each in free if all(war.allied(each, other) for other in standing)]


def standing_of(war: War, empire: str) -> tuple[int, Fraction]:
    """Total colony size, then fleet value."""
    return sum(colony.size for colony in war.colonies_of(empire)), war.value(war.squadrons_of(empire))


def _greatest(war: War, empires: list[Empire]) -> list[str]:
    scores = {empire.name: standing_of(war, empire.name) for empire in empires}
    return [name for name, score in scores.items() if score == max(scores.values())]


def _hold_capital(war: War, empire: Empire, ctx: Context) -> None:
    captor = war.colonies[empire.capital].owner if empire.capital else None
    if captor is None or not war.opposed(empire.name, captor):
        empire.capital_lost = None
        return
    empire.capital_lost = empire.capital_lost or ctx.turn
    falls = empire.capital_lost + war.settings.capital_hold
    if ctx.turn >= falls and war.colonies[str(empire.capital)].hex in war.frozen():
        return  # the battle there may yet win it back
    if ctx.turn < falls:
        news = f"{captor} holds {empire.capital}, the capital of {empire.name}. It falls at the end of week {falls}."
        ctx.tell(news, EVERYBODY, News.CONQUEST, empire=captor, other=empire.name, place=str(empire.capital))
        return
    fallen, left = empire.capital, war.colonies_of(empire.name)
    seat = max(left, key=lambda colony: (colony.name == empire.next_seat, colony.size), default=None)
    empire.capital, empire.capital_lost = seat.name if seat else None, None
    empire.original_capital, empire.fallen = False, True
    if seat:
        news = f"{fallen} has fallen. {empire.name} moves its seat to {seat.name}."
        ctx.tell(news, EVERYBODY, News.DEFEAT, empire=empire.name, other=captor, place=str(fallen))
        return
    overlord = war.empires[captor].overlord or captor
    for each in war.empires.values():
        if each is empire or each.overlord == empire.name:
            each.overlord = overlord
    news = f"{fallen} has fallen. {empire.name} keeps its ships, as the ally of {overlord}."
    ctx.tell(news, EVERYBODY, News.DEFEAT, empire=empire.name, other=overlord, place=str(fallen))
