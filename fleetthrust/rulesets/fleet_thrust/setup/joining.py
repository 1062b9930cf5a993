"""Founds an empire in mid-campaign, about as strong as the middling player."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from statistics import median

from fleetthrust.core.dice import Dice
from fleetthrust.core.engine.context import Context
from fleetthrust.core.ledger import unspent
from fleetthrust.core.output.cards import Option
from fleetthrust.core.output.events import EVERYBODY, News, Weight
from fleetthrust.core.output.pickers import Picker, among
from fleetthrust.core.output.wording import counted, listed
from fleetthrust.core.problems import Problems
from fleetthrust.rulesets.fleet_thrust.economy.building import MILITIA
from fleetthrust.rulesets.fleet_thrust.economy.intelligence import watch
from fleetthrust.rulesets.fleet_thrust.economy.service import officers
from fleetthrust.rulesets.fleet_thrust.movement.supply import trace_supply
from fleetthrust.rulesets.fleet_thrust.places import find_hex
from fleetthrust.rulesets.fleet_thrust.setup.form import MOST_EMPIRES
from fleetthrust.rulesets.fleet_thrust.setup.generate import fresh_names
from fleetthrust.rulesets.fleet_thrust.setup.joining_forces import muster
from fleetthrust.rulesets.fleet_thrust.state import Colony, Empire, Site
from fleetthrust.rulesets.fleet_thrust.war import War
from fleetthrust.space.hexes import distance, ring
from fleetthrust.space.new_home import CAPITALS_APART, Home, Surveyor
from fleetthrust.space.starmap import System

FARTHEST = 30  # hexes from any system; beyond that a typed hex is surely a slip
OFFERED_AWAY = 4  # hexes from the nearest system, for the empty places that a referee is offered


@dataclass
class Means:
    """Each figure is the median of the players who are still in the running."""

    tech: int
    size: int
    yard: int
    money: int
    fleet: int
    brigades: int  # apart from Militia


def admit(war: War, name: str, at: str | None, ctx: Context, problems: Problems) -> None:
    if "/" in name:
        problems.add(f'An empire cannot be called "{name}": a result gives "/" a meaning.')
        return
    if len(war.players()) >= MOST_EMPIRES:
        problems.add(f"A campaign can have at most {MOST_EMPIRES} empires.")
        return
    rivals = [each for each in war.players() if not each.overlord and war.colonies_of(each.name)] or war.players()
    surveyor = _surveyor(war, ctx.dice)
    home = _home_at(war, surveyor, at, problems.at("at")) if at else surveyor.fair_home()
    if home is None:
        if not problems:
            problems.add(f"There is no room {'round ' + at if at else 'on the map'} for a new empire's four systems.")
        return
    means = _means(war, rivals, ctx)
    empire = war.empires[name] = Empire(name, means.tech, original_capital=True)
    capital, colony = _settle(war, name, _chart(war, surveyor, home), means)
    empire.capital = capital.name
    ctx.ledger.earn(name, means.money, "opening", "the treasury on joining: the players' median")
    muster(war, name, [capital, colony], means.fleet, means.brigades, ctx, problems)
    if problems:
        return
    trace_supply(war)
    _announce(war, empire, capital, colony, surveyor, ctx)
    officers.call_the_roll(war, empire, ctx)
    officers.replace_the_fallen(war, empire, ctx)
    for each in war.players() if war.settings.fog else ():
        watch.look_about(war, each, ctx.turn)


def openings(war: War) -> Picker:
    """The systems where nobody is, and a clear hex beside each system. Whether there is room needs no dice."""
    surveyor, systems = _surveyor(war, Dice("", 0)), war.state.starmap.systems

    def fits(place: str) -> bool:
        return _home_at(war, surveyor, place, Problems()) is not None

    clear = {}
    for system in systems:
        if hex := next((each for each in ring(system.hex, OFFERED_AWAY) if fits(each)), None):
            clear[hex] = Option(hex, f"Hex {hex}", f"{OFFERED_AWAY} hexes from {system.name}")
    return among((each.name for each in systems if fits(each.name)), "Empty systems") | {
        "A new system": list(clear.values())
    }


def _means(war: War, rivals: list[Empire], ctx: Context) -> Means:
    def middling(figure: Callable[[str], float]) -> int:
        return int(median(figure(each.name) for each in rivals))

    def money(empire: str) -> int:
        on_order = sum(slip.paid for colony in war.colonies_of(empire) for slip in colony.slips)
        return unspent(ctx.ledger.balances, empire) + on_order

    return Means(
        tech=middling(lambda empire: war.empires[empire].tech),
        size=middling(lambda empire: sum(each.size for each in war.colonies_of(empire))),
        yard=middling(lambda empire: sum(each.yard for each in war.colonies_of(empire))),
        money=middling(money),
        fleet=middling(lambda empire: int(war.value(war.squadrons_of(empire)))),
        brigades=middling(lambda empire: sum(each.type != MILITIA for each in war.brigades_of(empire))),
    )


def _surveyor(war: War, dice: Dice) -> Surveyor:
    """It keeps clear of hidden ships too, or the newcomer might start in a battle."""
    starmap = war.state.starmap
    held = {each.hex for each in war.colonies.values() if each.owner} | war.fleets_by_hex().keys()
    capitals = [war.colonies[each.capital].hex for each in war.players() if each.capital]
    return Surveyor(starmap, capitals or [starmap.systems[0].hex], held, dice.aside(f"home {len(war.empires)}"))


def _home_at(war: War, surveyor: Surveyor, typed: str, problems: Problems) -> Home | None:
    """In empty space, even where travel is by lanes, or in a system where nobody is."""
    starmap = war.state.starmap
    hex = find_hex(replace(war.state, starmap=replace(starmap, travel="open")), typed, problems)
    if hex is None:
        return None
    if system := starmap.system_at(hex):
        present = {war.hex_of(each) for each in war.brigades.values()} | {*surveyor.held, *surveyor.capitals}
        if present.isdisjoint(system.hexes):
            return surveyor.home_at(system.hex)
        problems.add(f"A new empire cannot start in {system.name}: another has a colony or forces there.")
    elif (away := min(distance(hex, each.hex) for each in starmap.systems)) > FARTHEST:
        problems.add(f"{hex} is {away} hexes from the nearest system. To reach the war, start within {FARTHEST}.")
    elif surveyor.has_room(hex):
        return surveyor.home_at(hex)
    else:
        problems.add(
            f"A new system at {hex} needs that hex and the six round it to be on the grid, "
            "in no other system and clear of ships."
        )
    return None


def _chart(war: War, surveyor: Surveyor, home: Home) -> list[Site]:
    """Puts the systems on the map. Returns a planet for each, with the capital's first."""
    starmap, state = war.state.starmap, war.state
    taken = [*starmap.places(), *war.colonies, *state.sites]
    names = fresh_names(surveyor.dice.draw("system names", war.tables.fleet_thrust.start.system_names), taken)
    planets = [Site(next(names), hex) for hex in (home.capital, home.colony, *home.sites)]
    systems = [System(each.name, each.hex) for each in planets if not starmap.system_at(each.hex)]
    lanes = surveyor.lanes(home) if starmap.travel == "lanes" else []
    state.starmap = replace(starmap, systems=starmap.systems + systems, lanes=starmap.lanes + lanes)
    return planets


def _settle(war: War, owner: str, planets: list[Site], means: Means) -> tuple[Colony, Colony]:
    """Size and yards are shared as in a generated start. A neutral colony in the capital's system becomes it."""
    table, system_at = war.tables.fleet_thrust.start, war.state.starmap.system_at

    def share(figure: str, total: int) -> int:
        first, second = table.capital.get(figure, 0), table.colony.get(figure, 0)
        return total * second // max(1, first + second)

    colony = Colony(planets[1].name, planets[1].hex, max(1, share("size", means.size)), owner)
    colony.yard = share("yard", means.yard)
    neutrals = (each for each in war.colonies.values() if system_at(each.hex) is system_at(planets[0].hex))
    capital = max(neutrals, key=lambda each: each.size, default=Colony(planets[0].name, planets[0].hex, 1))
    capital.owner, capital.holders = owner, {}
    capital.size, capital.yard = (
        max(capital.size, means.size - colony.size),
        max(capital.yard, means.yard - colony.yard),
    )
    war.colonies |= {each.name: each for each in (capital, colony)}
    war.state.sites |= {each.name: each for each in planets[2:]}
    return capital, colony


def _announce(war: War, empire: Empire, capital: Colony, colony: Colony, surveyor: Surveyor, ctx: Context) -> None:
    name, squadrons = empire.name, war.squadrons_of(empire.name)
    news = (
        f"{name} is founded, at war with all. Its capital is {capital.name} ({capital.hex}), of size {capital.size}, "
        f"and it has a colony of size {colony.size} at {colony.name} ({colony.hex})."
    )
    ctx.tell(news, EVERYBODY, News.SEAT, empire=name, place=capital.name)
    if (steps := min(distance(capital.hex, each) for each in surveyor.capitals)) < CAPITALS_APART[0]:
        news = f"{capital.name} is only {steps} hexes from another capital. A fair start is {CAPITALS_APART[0]} off."
        ctx.tell(news, EVERYBODY, News.SEAT, empire=name, place=capital.name)
    has = [
        f"tech level {empire.tech}",
        f"{ctx.ledger.balance(name):,} in its treasury",
        f"{counted(len(squadrons), 'squadron')} worth {int(war.value(squadrons)):,}",
        counted(len(war.brigades_of(name)), "brigade"),
    ]
    ctx.tell(f"{name} starts with {listed(has)}.", name, News.SEAT, Weight.ROUTINE, empire=name)
