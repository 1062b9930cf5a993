"""An empire's list of officers, kept in step with the ratings that its squadrons and brigades carry."""

from collections.abc import Iterable

from fleetthrust.core.battle.model import Battle
from fleetthrust.core.beam_dice import roll_leader
from fleetthrust.core.engine.context import Context
from fleetthrust.core.output.events import News, Weight
from fleetthrust.economy import officers
from fleetthrust.ground.brigade import Brigade
from fleetthrust.rulesets.fleet_thrust.economy.service import morale
from fleetthrust.rulesets.fleet_thrust.economy.service.state import Leader
from fleetthrust.rulesets.fleet_thrust.state import Colony, Empire
from fleetthrust.rulesets.fleet_thrust.war import War, subject
from fleetthrust.ships.squadron import Squadron
from fleetthrust.space.hexes import Hex

Force = Squadron | Brigade
RATING_AT = {"trained": 0, "veteran": 1, "elite": 2}  # promotion to either of the last two raises it by one


def quality_of(rating: int) -> str:
    return next((quality for quality, least in reversed(RATING_AT.items()) if rating >= least), "mediocre")


def rating_of(unit: Force) -> int | None:
    return unit.admiral if isinstance(unit, Squadron) else unit.general


def rank_for(unit: Force) -> str:
    return "admiral" if isinstance(unit, Squadron) else "general"


def hex_of(war: War, unit: Force) -> Hex:
    return unit.hex if isinstance(unit, Squadron) else war.hex_of(unit)


def commands_of(war: War, empire: str) -> list[Force]:
    return [*war.squadrons_of(empire), *war.brigades_of(empire)]


def command_of(war: War, officer: Leader) -> Force | None:
    return war.squadrons.get(officer.unit or "") or war.brigades.get(officer.unit or "")


def officer_of(war: War, unit: Force) -> Leader | None:
    return next((each for each in war.empires[unit.owner].service.officers if each.unit == unit.id), None)


def headquarters(war: War, empire: Empire) -> Colony | None:
    """Where officers without a command wait: the capital, or else the largest colony."""
    return max(war.colonies_of(empire.name), key=lambda each: (each.name == empire.capital, each.size), default=None)


def allotment(war: War, empire: Empire) -> int:
    colonies = war.colonies_of(empire.name)
    has_capital = any(each.name == empire.capital for each in colonies)
    sectors = sum(each.works.sector_capital for each in colonies)
    return officers.allotment(has_capital, sectors, war.tables.lightyear_service)


def described(officer: Leader) -> str:
    quality = "untried" if officer.untried else f"{officer.quality.title()}, {officer.rating:+}"
    return f"{officer.name} ({'a legend, ' * officer.legend}{quality})"


def post(officer: Leader, unit: Force) -> None:
    officer.unit, officer.rank = unit.id, rank_for(unit)
    set_rating(unit, officer.rating)


def set_rating(unit: Force, rating: int | None) -> None:
    if isinstance(unit, Squadron):
        unit.admiral = rating
    else:
        unit.general = rating


def rate(war: War, officer: Leader, rating: int) -> None:
    officer.rating = rating
    if unit := command_of(war, officer):
        set_rating(unit, rating)


def call_the_roll(war: War, empire: Empire, ctx: Context) -> None:
    """Catches up with whatever changed a command outside battle: the setup, a referee, a coup, the breaker's yard."""
    service = empire.service
    for officer in [each for each in service.officers if each.unit]:
        unit = command_of(war, officer)
        rating = rating_of(unit) if unit and unit.owner == empire.name else None
        if unit is None and officer.rank == "admiral":
            officer.unit = None
            news = f"{officer.name} has no squadron now, and returns to headquarters."
            ctx.tell(news, empire.name, News.OFFICER, Weight.ROUTINE, empire=empire.name, officer=officer.name)
        elif rating is None:
            service.officers.remove(officer)
            news = f"{officer.name} is no longer in the service of {empire.name}."
            ctx.tell(news, empire.name, News.OFFICER, empire=empire.name, officer=officer.name)
        elif rating != officer.rating:
            officer.rating, officer.quality, officer.battles, officer.untried = rating, quality_of(rating), 0, False
    commanded = {each.unit for each in service.officers}
    for unit in commands_of(war, empire.name):
        if (rating := rating_of(unit)) is not None and unit.id not in commanded:
            post(_appoint(war, empire, rating), unit)
    officers.give_names(service.officers, war.namer(empire.name).officer)


def appoint_first(war: War, ctx: Context) -> None:
    """Each number is rolled once for all, so that no empire starts with a better command."""
    rolled: dict[int, int] = {}
    for empire in war.empires.values():
        call_the_roll(war, empire, ctx)
        for _ in range(_places(war, empire)):
            number = empire.service.appointed + 1
            if number not in rolled:
                rolled[number] = _first_rating(war, f"officer/{number}", ctx)
            _appoint(war, empire, rolled[number]).untried = war.settings.officer_quality == "hidden"


def replace_the_fallen(war: War, empire: Empire, ctx: Context) -> None:
    """A unit that has outlived its officer has first claim. Others wait at headquarters."""
    service, frozen = empire.service, war.frozen()
    units = {each.id: each for each in commands_of(war, empire.name)} if service.vacancies else {}
    vacant = [units[id] for id in service.vacancies if id in units and rating_of(units[id]) is None]
    vacant = [each for each in vacant if hex_of(war, each) not in frozen]
    service.vacancies = []
    for _ in range(_places(war, empire)):
        officer = _appoint(war, empire, _first_rating(war, f"officer/{empire.name}/{service.appointed + 1}", ctx))
        officer.untried, where = war.settings.officer_quality == "hidden", "waits at headquarters"
        if vacant:
            where = f"takes command of {vacant[0].name}"
            post(officer, vacant.pop(0))
        news = f"{described(officer)} is appointed, and {where}."
        ctx.tell(news, empire.name, News.OFFICER, empire=empire.name, officer=officer.name)


def falls(war: War, unit: Force, present: Iterable[str], ctx: Context, *, with_unit: bool) -> None:
    """The unit's officer is killed, if it has one. A legend dies only with the unit."""
    if rating_of(unit) is None:
        return
    empire, officer = war.empires[unit.owner], officer_of(war, unit)
    if officer and officer.legend and not with_unit:
        news = f"{officer.name} is a legend, and lives for as long as {unit.name} does."
        ctx.tell(news, unit.owner, News.OFFICER, empire=unit.owner, officer=officer.name, **subject(unit))
        return
    quality = officer.quality if officer else quality_of(rating_of(unit) or 0)
    if officer:
        empire.service.officers.remove(officer)
        news = f"{officer.name} is killed in command of {unit.name}."
        ctx.tell(
            news, unit.owner, News.OFFICER, Weight.HEADLINE, empire=unit.owner, officer=officer.name, **subject(unit)
        )
    if not with_unit:
        set_rating(unit, None)
        empire.service.vacancies.append(unit.id)
    if enemies := morale.enemies_of(war, unit.owner, present):
        worth, who = war.tables.lightyear_service.officers[quality].morale, f"the {rank_for(unit)} of {unit.name}"
        morale.shift(war, unit.owner, -worth, f"losing {who}", ctx)
        for enemy in enemies:
            morale.shift(war, enemy, worth, f"killing {who}", ctx)


def mark_commands(war: War, battle: Battle) -> None:
    """Tells each unit who commands it, for the service records."""
    squadrons = {ship.id: each for each in war.squadrons_at(battle.hex) for ship in each.ships}
    for unit in battle.units:
        force: Force | None = squadrons.get(unit.id) or war.brigades.get(unit.id)
        if force and (officer := officer_of(war, force)):
            unit.officer_id, unit.officer = officer.id_in(force.owner), officer.name


def learn_from(war: War, battle: Battle, ctx: Context) -> None:
    """An overrun teaches nothing."""
    fought = set() if battle.overrun else {unit.id for unit in battle.units}
    units: list[Force] = [s for s in war.squadrons_at(battle.hex) if any(ship.id in fought for ship in s.ships)]
    units += [each for each in war.brigades.values() if each.id in fought]
    for unit in units:
        if (officer := officer_of(war, unit)) is None:
            continue
        if officer.untried:
            rate(war, officer, _roll(war, f"officer/{unit.owner}/{officer.number}/tried", ctx))
            officer.quality, officer.untried = quality_of(officer.rating), False
            news = f"{battle.id} has shown the worth of {described(officer)}."
            ctx.tell(news, unit.owner, News.OFFICER, empire=unit.owner, battle=battle.id, officer=officer.name)
        if officers.survive_battle(officer, war.tables.lightyear_service):
            rate(war, officer, officer.rating + bool(RATING_AT.get(officer.quality)))
            news = f"{described(officer)} is promoted after {battle.id}."
            ctx.tell(news, unit.owner, News.OFFICER, empire=unit.owner, battle=battle.id, officer=officer.name)


def follow_ships(war: War, disbanded: Squadron, heir: Squadron) -> Leader | None:
    """A squadron has one admiral, so the better of two stays, or the senior of equals. Returns the other."""
    coming, there = officer_of(war, disbanded), officer_of(war, heir)

    def claim(squadron: Squadron, officer: Leader | None) -> tuple[bool, int, int]:
        return squadron.admiral is not None, squadron.admiral or 0, -officer.number if officer else 0

    spare = coming
    if claim(disbanded, coming) > claim(heir, there):
        heir.admiral, spare = disbanded.admiral, there
        if coming:
            coming.unit = heir.id
    if spare:
        spare.unit = None
    return spare


def _places(war: War, empire: Empire) -> int:
    return allotment(war, empire) - len(empire.service.officers) if empire.player else 0


def _first_rating(war: War, purpose: str, ctx: Context) -> int:
    return 0 if war.settings.officer_quality == "hidden" else _roll(war, purpose, ctx)


def _roll(war: War, purpose: str, ctx: Context) -> int:
    return roll_leader(ctx.dice, purpose, war.settings.leader_rerolls)


def _appoint(war: War, empire: Empire, rating: int) -> Leader:
    service = empire.service
    service.appointed += 1
    service.officers.append(Leader(service.appointed, quality_of(rating), rating=rating))
    officers.give_names(service.officers, war.namer(empire.name).officer)
    return service.officers[-1]
