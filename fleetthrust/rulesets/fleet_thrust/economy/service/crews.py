"""Each ship's crew: new, refitted, trained and tried in battle."""

from collections.abc import Iterable
from fractions import Fraction

from fleetthrust.core.battle.model import Battle, Fate, Outcome
from fleetthrust.core.engine.context import Context
from fleetthrust.core.output.events import News
from fleetthrust.core.output.wording import listed
from fleetthrust.economy import crews
from fleetthrust.economy.crews import Crew
from fleetthrust.rulesets.fleet_thrust.war import War
from fleetthrust.ships.ship import Ship
from fleetthrust.ships.squadron import Posture, Squadron


def crew_of(ship: Ship) -> Crew:
    return Crew(ship.crew, ship.crew_weeks or 0, ship.crew_battles or 0, ship.crew_before_refit)


def man(ship: Ship, crew: Crew) -> None:
    ship.crew, ship.crew_before_refit = crew.quality, crew.before_refit
    ship.crew_weeks, ship.crew_battles = crew.weeks, crew.battles or None


def refitted(ship: Ship) -> None:
    man(ship, crews.after_refit(crew_of(ship)))


def woken(ship: Ship) -> None:
    man(ship, Crew("green"))


def captured(ship: Ship) -> None:
    man(ship, Crew("green"))


def man_new_ships(war: War, turn: int) -> None:
    """Pirates arrive Trained."""
    for squadron in war.squadrons.values():
        for ship in squadron.ships if war.empires[squadron.owner].player else ():
            if ship.launched == turn and ship.crew_weeks is None:
                man(ship, Crew("green"))


def initiative(ships: Iterable[Ship]) -> dict[str, int]:
    """What a side's crews add on the table, by reason."""
    levels = [crews.level(ship.crew) for ship in ships]
    if 2 * sum(each >= crews.level("crack") for each in levels) > len(levels):
        return {"mostly Crack or Elite crews": 1}
    if 2 * sum(each <= crews.level("green") for each in levels) > len(levels):
        return {"mostly Green crews": -1}
    return {}


def train(war: War, ctx: Context) -> None:
    """A week counts for every ship that spent it training or on patrol, but not in dock or in battle."""
    frozen, tables = war.frozen(), war.tables.lightyear_service
    for squadron in war.squadrons.values():
        empire = war.empires[squadron.owner]
        if not empire.player or squadron.hex in frozen or not _is_drilling(war, squadron):
            continue
        risen: dict[str, list[str]] = {}
        for ship in squadron.ships:
            before = crew_of(ship)
            if ship.id not in empire.service.busy and (crew := crews.after_training(before, tables)) != before:
                man(ship, crew)
                if crew.quality != before.quality:
                    risen.setdefault(crew.quality, []).append(ship.name)
        for quality, names in risen.items():
            news = f"Training has made {_crews(names)} {quality.title()}."
            ctx.tell(news, empire.name, News.CREW, empire=empire.name, force=squadron.name)
    for empire in war.empires.values():
        empire.service.busy = []


def _is_drilling(war: War, squadron: Squadron) -> bool:
    """Ships that stay in a system with nothing else to do are on patrol. Outside one it takes an order to train."""
    starmap, trail = war.state.starmap, war.state.trails.get(squadron.id, [])
    if squadron.posture is Posture.RAID:
        return False
    if system := starmap.system_at(squadron.hex):
        return all(starmap.system_at(hex) == system for hex in trail)
    return not trail and war.empires[squadron.owner].service.duties.get(squadron.id) == "train"


def learn_from(war: War, battle: Battle, outcome: Outcome, ctx: Context, *, counts: bool) -> None:
    """A ship gutted in a battle loses its best hands, whether or not it `counts` as experience."""
    ships = {ship.id: ship for squadron in war.squadrons_at(battle.hex) for ship in squadron.ships}
    news: dict[tuple[str, str], list[str]] = {}
    for unit in battle.units:
        fate = outcome.fates.get(unit.id, Fate())
        if unit.kind != "ship" or unit.id not in ships or fate.captured_by:
            continue
        ship, before = ships[unit.id], ships[unit.id].crew
        share = Fraction(ship.hull_lost - unit.life.lost, unit.life.size)
        man(ship, crews.after_battle(crew_of(ship), share, war.tables.lightyear_service, counts=counts))
        war.empires[unit.empire].service.busy.append(ship.id)
        if ship.crew != before:
            rose = crews.level(ship.crew) > crews.level(before)
            words = "{battle} has made {crews} " if rose else "Heavy losses in {battle} have left {crews} only "
            news.setdefault((unit.empire, words + ship.crew.title()), []).append(ship.name)
    for (empire, words), names in news.items():
        text = words.format(battle=battle.id, crews=_crews(names)) + "."
        ctx.tell(text, empire, News.CREW, empire=empire, battle=battle.id)


def _crews(names: list[str]) -> str:
    return f"the {'crew' if len(names) == 1 else 'crews'} of {listed(names)}"
