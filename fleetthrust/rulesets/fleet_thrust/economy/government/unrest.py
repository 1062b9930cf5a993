"""Pirates, colonies that separate and admirals who rebel. None touches a unit in an unsettled battle."""

from fleetthrust.core.engine.context import Context
from fleetthrust.core.forms.checked import checked
from fleetthrust.core.forms.names import unused
from fleetthrust.core.output.events import EVERYBODY, News, Weight
from fleetthrust.core.output.wording import counted, listed
from fleetthrust.core.problems import Problems
from fleetthrust.ground.brigade import Brigade
from fleetthrust.rulesets.fleet_thrust.combat.victory import take_colony
from fleetthrust.rulesets.fleet_thrust.economy.build_queue import enlist
from fleetthrust.rulesets.fleet_thrust.economy.government.state import Band, Government
from fleetthrust.rulesets.fleet_thrust.setup.forces import add_design, numbered
from fleetthrust.rulesets.fleet_thrust.state import Colony, Course, Empire
from fleetthrust.rulesets.fleet_thrust.war import War
from fleetthrust.ships import squadron as fleet
from fleetthrust.ships.drafting import DesignForm
from fleetthrust.ships.ship import Ship
from fleetthrust.ships.squadron import Posture, Squadron


def pirates_of(war: War, empire: Empire) -> list[Squadron]:
    """What is left of the band that preys on it."""
    band = empire.government.band
    outlaws = (each for each in war.squadrons.values() if not war.empires[each.owner].player)
    return [each for each in outlaws if any(ship.id in band.ships for ship in each.ships)] if band else []


def raise_pirates(war: War, empire: Empire, ctx: Context) -> None:
    colony = _random(war, f"pirates/{empire.name}", war.colonies_of(empire.name), ctx)
    if pirates_of(war, empire) or colony is None:
        why = "those already at large keep others away" if colony else "they find no colony to prey on"
        news = f"No new pirates trouble {empire.name}: {why}."
        ctx.tell(news, empire.name, News.POLITICS, Weight.ROUTINE, empire=empire.name)
        return
    pirates = next((each for each in war.empires.values() if each.government.pirate), None)
    if (pirates := pirates or _first_pirates(war, empire, ctx)) is None:
        return
    band, table = Band(colony.hex, []), war.tables.lightyear_government.pirates
    name = unused(f"{colony.name[:60]} Corsairs", war.names_of(pirates.name), bare=True)
    for _ in range(table.ships):
        called = numbered(f"{colony.name[:60]} Corsair", war.names_of(pirates.name))
        ship = Ship(war.new_id(pirates.name, called, ctx.turn), called, pirates.classes[0], launched=ctx.turn)
        enlist(war, pirates.name, ship, colony.hex, name, ctx.turn).posture = Posture.RAID
        band.ships.append(ship.id)
    empire.government.band = band
    news = f"{counted(table.ships, 'pirate destroyer')} will raid {colony.name} until destroyed."
    ctx.tell(news, empire.name, News.UNREST, empire=empire.name, place=colony.name)


def _first_pirates(war: War, victim: Empire, ctx: Context) -> Empire | None:
    table, problems = war.tables.lightyear_government.pirates, Problems()
    design = unused("Pirate Destroyer", [*war.designs, *war.brigade_types, *war.elements], bare=True)
    figures = {"mass": table.mass, "hull": table.hull, "thrust": table.thrust, "points": table.points}
    add_design(war, checked(DesignForm, {"name": design, **figures}), problems, book=False)
    if problems:
        news = f"No pirates appear, since their table is at fault. {problems.found[0].message}"
        ctx.tell(news, victim.name, News.LAPSE, empire=victim.name)
        return None
    pirates = _outlaws(war, "Pirates", 1, Government(pirate=True))
    pirates.classes.append(design)
    return pirates


def send_pirates_back(war: War) -> None:
    """Those who were driven off make for their colony again, unless somebody gives their orders."""
    for empire in war.players():
        band, squadrons = empire.government.band, pirates_of(war, empire)
        if band is None or not squadrons:
            empire.government.band = None
            continue
        for squadron in squadrons:
            takes_orders = war.empires[squadron.owner].commanded or squadron.owner in war.run_by_caretaker()
            if squadron.hex != band.hex and not takes_orders:
                war.state.courses[squadron.id] = Course([band.hex])


def separate(war: War, empire: Empire, ctx: Context) -> bool:
    """False if it has no colony that could."""
    own = war.colonies_of(empire.name)
    others = [each for each in own if each.name != empire.capital and len(own) > 1]
    if (colony := _random(war, f"separation/{empire.name}", others, ctx)) is None:
        return False
    rebels, system_at = _rebels(war, empire), war.state.starmap.system_at
    loyal = {each.hex for each in own if each is not colony} | war.frozen().keys()
    squadrons = [
        each
        for each in war.squadrons_of(empire.name)
        if system_at(each.hex) is system_at(colony.hex)
        and each.hex not in loyal
        and (each.admiral is None or fleet.is_base(each, war.designs))
    ]
    brigades = [each for each in war.brigades_on(colony.name) if each.owner == empire.name]
    news = f"{colony.name} separates from {empire.name}. {rebels.name} will hold it until it is reconquered."
    ctx.tell(news, EVERYBODY, News.UNREST, empire=empire.name, other=rebels.name, place=colony.name)
    _defect(war, empire, rebels, squadrons, brigades, ctx)
    take_colony(war, colony, rebels.name, ctx)
    return True


def coup(war: War, empire: Empire, ctx: Context) -> bool:
    """False if it has no admiral who could."""
    frozen = war.frozen()
    led = [each.id for each in war.squadrons_of(empire.name) if each.admiral is not None and each.hex not in frozen]
    if not led:
        return False
    squadron, rebels = war.squadrons[ctx.dice.draw(f"coup/{empire.name}", led)[0]], _rebels(war, empire)
    news = f"An admiral of {empire.name} attempts a coup, and goes over to {rebels.name}."
    ctx.tell(news, EVERYBODY, News.UNREST, empire=empire.name, other=rebels.name)
    _defect(war, empire, rebels, [squadron], [], ctx)
    return True


def _random(war: War, purpose: str, colonies: list[Colony], ctx: Context) -> Colony | None:
    frozen = war.frozen()
    drawn = ctx.dice.draw(purpose, (each.name for each in colonies if each.hex not in frozen))
    return war.colonies[drawn[0]] if drawn else None


def _outlaws(war: War, stem: str, tech: int, government: Government) -> Empire:
    name = unused(stem, war.empires, bare=True)
    war.empires[name] = Empire(name, tech, player=False, government=government)
    return war.empires[name]


def _rebels(war: War, empire: Empire) -> Empire:
    """All who leave one empire make common cause."""
    known = next((each for each in war.empires.values() if each.government.rebel_of == empire.name), None)
    return known or _outlaws(war, f"{empire.name[:60]} Rebels", empire.tech, Government(rebel_of=empire.name))


def _defect(
    war: War, empire: Empire, rebels: Empire, squadrons: list[Squadron], brigades: list[Brigade], ctx: Context
) -> None:
    """They keep their ids, and lose their orders."""
    brigades = brigades + [brigade for each in squadrons for brigade in war.aboard(each)]
    ships, taken = [ship for each in squadrons for ship in each.ships], war.names_of(rebels.name)
    groups: list[Squadron | Brigade] = [*squadrons, *brigades]
    billed: list[Ship | Brigade] = [*ships, *brigades]
    units: list[Squadron | Ship | Brigade] = [*squadrons, *billed]
    if groups:
        news = f"Gone over to {rebels.name}: {listed(each.name for each in groups)}."
        ctx.tell(news, empire.name, News.LOSS, empire=empire.name, other=rebels.name)
    for unit in units:
        unit.name = unused(unit.name, taken, bare=True)
        taken.append(unit.name)
    for group in groups:
        group.owner = rebels.name
    for each in billed:
        each.unpaid = False
    for squadron in squadrons:
        war.remove_squadron(squadron)
        war.squadrons[squadron.id] = squadron
        squadron.posture, squadron.target, squadron.rounds = Posture.NORMAL, None, 1
    for brigade in brigades:
        war.state.marches.pop(brigade.id, None)
        war.state.boardings.pop(brigade.id, None)
