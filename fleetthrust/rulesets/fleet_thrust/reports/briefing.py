"""How things stand for one empire, and what everybody knows."""

from collections.abc import Iterator
from itertools import combinations, groupby
from math import floor

from fleetthrust.core.ledger import Balances
from fleetthrust.core.output.sections import Briefing, Cell, Section, Table
from fleetthrust.core.output.wording import listed
from fleetthrust.economy.stockpiles import CONSTRUCTION, REPAIR
from fleetthrust.ground.brigade import Brigade
from fleetthrust.rulesets.fleet_thrust.economy.forecast import Forecast, forecast
from fleetthrust.rulesets.fleet_thrust.economy.government.report import government_sections
from fleetthrust.rulesets.fleet_thrust.economy.intelligence.report import intelligence_sections
from fleetthrust.rulesets.fleet_thrust.economy.service.report import service_sections
from fleetthrust.rulesets.fleet_thrust.economy.works.report import works_sections
from fleetthrust.rulesets.fleet_thrust.orders.intentions import intention
from fleetthrust.rulesets.fleet_thrust.orders.regrets import regrets
from fleetthrust.rulesets.fleet_thrust.reports.alarms import alarms
from fleetthrust.rulesets.fleet_thrust.reports.yards import yards_of
from fleetthrust.rulesets.fleet_thrust.state import Empire
from fleetthrust.rulesets.fleet_thrust.view import seen_by
from fleetthrust.rulesets.fleet_thrust.war import War
from fleetthrust.ships import squadron as fleet
from fleetthrust.ships.ship import damage_words
from fleetthrust.ships.squadron import Posture, Squadron


def briefing(war: War, name: str, turn: int, balances: Balances) -> Briefing:
    """`war` is the empire's own view."""
    empire, purses = war.empires[name], balances.get(name, {})
    ahead = forecast(war, name, purses, turn)
    goes_on = war.state.winners is None
    has_books = goes_on and empire.player
    sections = [
        *([_forecast(ahead, purses)] if has_books else []),
        *_forces(war, name),
        *_colonies(war, empire, turn, balances, ahead),
        *works_sections(war, name, turn, ahead.finishes),
        *government_sections(war, empire, turn),
        *service_sections(war, empire),
        *intelligence_sections(war, empire, turn),
    ]
    concerns = [*(alarms(war, empire) if goes_on else ()), *(regrets(war, name, ahead) if has_books else ())]
    return Briefing(sections, concerns, {"forecast": ahead.figures() if has_books else None})


def gazette(war: War) -> Briefing:
    """Only what every player's own view shows, so that it can give nothing away."""
    views = [seen_by(war, empire.name) for empire in war.players()]
    known = [
        colony
        for colony in war.colonies.values()
        if all(colony.name in each.colonies and each.colonies[colony.name].owner == colony.owner for each in views)
    ]
    holdings = {name: [each.name for each in known if each.owner == name] for name in (*war.empires, None)}
    rows: list[list[Cell]] = [[name or "Neutral", ", ".join(held)] for name, held in holdings.items() if held]
    treaties = [
        f"{one} and {other} are {'allies' if war.terms(one, other) == 'alliance' else 'at peace'}."
        for one, other in combinations(war.empires, 2)
        if not war.opposed(one, other) and all(each.terms(one, other) == war.terms(one, other) for each in views)
    ]
    sections = [Section("Who holds what", table=Table(["Empire", "Colonies"], rows)), Section("Treaties", treaties)]
    return Briefing(sections, figures={"colonies": [{"name": each.name, "owner": each.owner} for each in known]})


def _forecast(ahead: Forecast, purses: dict[str, int]) -> Section:
    piles = listed(f"{purses[each]:,} in the {each} stockpile" for each in (CONSTRUCTION, REPAIR) if purses.get(each))
    rows: list[list[Cell]] = [["In the treasury", ahead.money, piles and f"besides {piles}"]]
    if ahead.yards:
        rows.append(["To the yards", -ahead.yards, "for orders already given"])
    rows += [[kind.capitalize(), amount, "for orders already given"] for kind, amount in ahead.other.items()]
    if ahead.debt:
        rows.append(["Raid damage", -ahead.debt, "left unpaid this month"])
    rows += [
        ["Income", ahead.income.amount, ahead.income.working],
        ["Upkeep", -ahead.upkeep, "as things stand" if ahead.upkeep else ""],
        ["Left to spend" if ahead.left >= 0 else "Short", ahead.left, "with no new orders, before politics"],
    ]
    return Section(f"Forecast for week {ahead.week}", table=Table(["", "Points", "Working"], rows))


def _forces(war: War, name: str) -> Iterator[Section]:
    squadrons: list[list[Cell]] = [_squadron(war, each) for each in war.squadrons_of(name)]
    yield Section("Squadrons", table=Table(["Squadron", "At", "Ships", "Value", "Speed", "Notes"], squadrons))
    damage: list[list[Cell]] = [
        [ship.name, ship.design, squadron.name, words]
        for ship, squadron in war.ships_of(name)
        if (words := damage_words(ship, war.design_of(ship)))
    ]
    yield Section("Damage", table=Table(["Ship", "Class", "Squadron", "Damage"], damage))
    brigades = _brigades(war, war.brigades_of(name))
    yield Section("Brigades", table=Table(["Brigade", "Type", "Where", "DSII points", "Notes"], brigades))


def _squadron(war: War, squadron: Squadron) -> list[Cell]:
    classes = groupby(sorted(squadron.ships, key=lambda ship: ship.design), lambda ship: ship.design)
    ships = "; ".join(f"{', '.join(ship.name for ship in same)} ({design})" for design, same in classes)
    notes = (
        intention(war, squadron),
        "raiding" if squadron.posture is Posture.RAID else "",
        "damaged" if war.is_damaged(squadron) else "",
        "" if squadron.in_supply else "out of supply",
    )
    value = floor(fleet.value(squadron, war.designs))
    return [squadron.name, war.place(squadron.hex), ships, value, war.speed(squadron), ", ".join(filter(None, notes))]


def _brigades(war: War, brigades: list[Brigade]) -> list[list[Cell]]:
    """A colony's Militia shares a row while there is nothing to say of it, or it would fill pages."""
    alike: dict[tuple[Cell, ...], list[tuple[Brigade, list[Cell]]]] = {}
    for brigade in brigades:
        row, (stem, _, number) = _brigade(war, brigade), brigade.name.rpartition(" ")
        quiet = brigade.colony and not war.lift(brigade) and number.isdecimal() and not row[-1]
        alike.setdefault((stem, str(brigade.colony), brigade.design) if quiet else (brigade.id,), []).append(
            (brigade, row)
        )
    rows = []
    for (_, row), *others in alike.values():
        if others:
            row[0] = ", ".join([str(row[0]), *(each.name.rpartition(" ")[2] for each, _ in others)])
            row[2] = ", ".join([str(row[2]), *(str(each.hex) for each, _ in others)])
            row[-1] = "points are for each"
        rows.append(row)
    return rows


def _brigade(war: War, brigade: Brigade) -> list[Cell]:
    notes = (
        intention(war, brigade),
        f"{brigade.full - brigade.points:,} points lost" if brigade.points < brigade.full else "",
        "" if brigade.in_supply else "out of supply",
    )
    return [brigade.name, brigade.design, war.whereabouts(brigade), brigade.points, ", ".join(filter(None, notes))]


def _colonies(war: War, empire: Empire, turn: int, balances: Balances, ahead: Forecast) -> Iterator[Section]:
    own = {yard["colony"]: yard for yard in yards_of(war, empire.name, turn, balances, ahead)}
    colonies: list[list[Cell]] = [
        [
            *(each.name, war.place(each.hex), each.size),
            f"{own[each.name]['free']:,} of {each.yard:,} free" if each.yard and each.name in own else "",
            "capital" if each.name == empire.capital else "",
        ]
        for each in war.colonies_of(empire.name)
    ]
    yield Section("Colonies", table=Table(["Colony", "At", "Size", "Yard", "Notes"], colonies))
    queue: list[list[Cell]] = [
        [
            *(slip["name"], slip["design"], colony, slip["cost"], slip["paid"], slip["state"]),
            f"week {slip['ready']}" if slip["ready"] else "no date",
        ]
        for colony, yard in own.items()
        for slip in yard["queue"]
    ]
    yield Section("In the yards", table=Table(["Unit", "Design", "At", "Cost", "Paid", "State", "Ready"], queue))
