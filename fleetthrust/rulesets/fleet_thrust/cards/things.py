"""The cards themselves: what each thing is, and what it is doing."""

from collections import Counter
from collections.abc import Iterator
from math import ceil, floor

from fleetthrust.core.output.cards import Card
from fleetthrust.core.output.wording import counted, listed
from fleetthrust.economy.build_queue import room_used
from fleetthrust.economy.polity import POLICY_NAMES
from fleetthrust.ground.brigade import Brigade
from fleetthrust.rulesets.fleet_thrust.cards.desk import Desk, noted, titled
from fleetthrust.rulesets.fleet_thrust.cards.works import founding_cost
from fleetthrust.rulesets.fleet_thrust.economy.service.officers import officer_of
from fleetthrust.rulesets.fleet_thrust.economy.works.sites import mothballed, papers_of
from fleetthrust.rulesets.fleet_thrust.orders.intentions import intention
from fleetthrust.rulesets.fleet_thrust.state import Colony
from fleetthrust.ships import squadron as fleet
from fleetthrust.ships.squadron import Posture, Squadron

DUTIES = {"patrol": "Patrolling for raiders", "train": "Training its crews", "hold": "Holding"}


def cards(desk: Desk) -> Iterator[Card]:
    war = desk.war
    own = war.colonies_of(desk.empire)
    yield from (_squadron(desk, each) for each in sorted(desk.squadrons, key=lambda s: fleet.is_base(s, war.designs)))
    yield from (_brigade(desk, each) for each in sorted(war.brigades_of(desk.empire), key=lambda b: not war.lift(b)))
    yield from (_colony(desk, each) for each in own)
    yield from (_yard(desk, each) for each in own if each.yard or mothballed(each))
    yield from (_colony(desk, each) for each in war.colonies.values() if each.owner != desk.empire)
    for site in war.state.sites.values():
        facts = [("To settle it", f"Bring a builder ship to its system, and pay {founding_cost(desk):,}")]
        yield Card("world", site.name, "Colony site", war.place(site.hex), facts=facts)
    yield _empire(desk)


def _known(*facts: tuple[str, str]) -> list[tuple[str, str]]:
    return [(label, text) for label, text in facts if text]


def _squadron(desk: Desk, squadron: Squadron) -> Card:
    war, base = desk.war, fleet.is_base(squadron, desk.war.designs)
    classes, speed = Counter(ship.design for ship in squadron.ships), war.speed(squadron)
    room, officer = floor(war.free_lift(squadron)), officer_of(war, squadron)
    facts = _known(
        ("Class" if base else "Ships", ", ".join(f"{n} x {name}" if n > 1 else name for name, n in classes.items())),
        ("Speed", f"{counted(speed, 'hex', 'hexes')} a week" if speed else "" if base else "Cannot move"),
        ("Value", f"{floor(fleet.value(squadron, war.designs)):,} points"),
        ("Condition", _condition(desk, squadron)),
        ("Carrying", listed(each.name for each in war.aboard(squadron))),
        ("Troop space", f"{room:,} free" if room > 0 else ""),
        ("Admiral", officer.name if officer else ""),
    )
    units = [ship.name for ship in squadron.ships]
    word = "Base" if base else "Squadron"
    return Card(
        "force", squadron.name, word, war.place(squadron.hex), desk.empire, facts, _doing(desk, squadron), units
    )


def _condition(desk: Desk, unit: Squadron | Brigade) -> str:
    hex = unit.hex if isinstance(unit, Squadron) else desk.war.hex_of(unit)
    words = noted(
        "in a battle" if hex in desk.frozen else "",
        "damaged" if desk.war.is_damaged(unit) else "",
        "" if unit.in_supply else "out of supply",
    )
    return words.capitalize()


def _doing(desk: Desk, squadron: Squadron) -> str:
    war, aim = desk.war, intention(desk.war, squadron)
    if course := war.state.courses.get(squadron.id):
        doing = f"C{aim[1:]}" if course.chase else f"Sailing {aim}"
    elif squadron.id in war.state.overhauls:
        doing = f"Waiting {aim}"
    else:
        doing = DUTIES.get(war.empires[desk.empire].service.duties.get(squadron.id, ""), "")
    if squadron.posture is Posture.RAID:
        return f"{doing}, and raiding" if doing else "Raiding"
    return doing


def _brigade(desk: Desk, brigade: Brigade) -> Card:
    war, aim, officer = desk.war, intention(desk.war, brigade), officer_of(desk.war, brigade)
    march, lift = war.state.marches.get(brigade.id), ceil(war.lift(brigade))
    full = f" of {brigade.full:,}" if brigade.points < brigade.full else ""
    facts = _known(
        ("Type", titled(brigade.design)),
        ("Strength", f"{brigade.points:,}{full} points"),
        ("Aboard", war.squadrons[brigade.aboard].name if brigade.aboard else ""),
        ("Condition", _condition(desk, brigade)),
        ("Travels", f"In {lift:,} of troop space" if lift else "Never: it stays where it was raised"),
        ("General", officer.name if officer else ""),
    )
    on_foot = march and not (march.board or brigade.aboard)
    place = war.place(war.hex_of(brigade)) if brigade.aboard else war.whereabouts(brigade)
    standing = aim and f"{'Marching' if on_foot else 'Waiting'} {aim}"
    return Card("army", brigade.name, "Brigade", place, desk.empire, facts, standing)


def _yard(desk: Desk, colony: Colony) -> Card:
    building = [slip.name for slip in colony.slips if slip.design in desk.war.designs]
    facts = _known(
        ("Room", f"{max(0, colony.yard - room_used(colony.slips)):,} of {colony.yard:,} points free"),
        ("Raided", "It stands idle this week" if desk.war.is_idle(colony) else ""),
        ("In mothballs", listed(ship.name for ship in mothballed(colony))),
    )
    standing = f"Building {listed(building)}" if building else ""
    return Card("yard", colony.name, "Shipyard", desk.war.place(colony.hex), desk.empire, facts, standing)


def _colony(desk: Desk, colony: Colony) -> Card:
    war, works = desk.war, colony.works
    capital = colony.owner is not None and war.empires[colony.owner].capital == colony.name
    has = {"sector capital": works.sector_capital, "gate": works.gate, "sensors": works.sensors}
    troops = Counter(each.owner for each in war.brigades_on(colony.name))
    facts = _known(
        ("Held by", colony.owner or "Nobody"),
        ("Size", str(colony.size)),
        ("Condition", "Invaded" if war.invaded(colony) else ""),
        ("Yard", f"{colony.yard:,} points" if colony.yard else ""),
        ("Troops", ", ".join(f"{counted(n, 'brigade')} of {owner}" for owner, n in troops.items())),
        ("Works", listed(word for word, there in has.items() if there).capitalize()),
    )
    raising = [slip.name for slip in colony.slips if slip.design not in war.designs]
    projects = [each.name for each in papers_of(war, desk.empire).projects if each.subject == colony.name]
    standing = f"Under way: {listed([*raising, *projects])}" if raising or projects else ""
    word = "Capital" if capital else "Colony"
    return Card("world", colony.name, word, war.place(colony.hex), colony.owner, facts, standing)


def _empire(desk: Desk) -> Card:
    war, empire = desk.war, desk.war.empires[desk.empire]
    others = [each.name for each in war.players() if each is not empire]
    facts = _known(
        ("Treasury", f"{desk.money:,}"),
        ("Tech level", str(empire.tech)),
        ("Policy", POLICY_NAMES[empire.government.policy].capitalize()),
        ("Allies", listed(each for each in others if war.terms(desk.empire, each) == "alliance")),
        ("At peace with", listed(each for each in others if war.terms(desk.empire, each) == "peace")),
        ("Enemies", listed(each for each in others if war.opposed(desk.empire, each))),
    )
    programme = empire.government.programme
    return Card("empire", desk.empire, "Empire", "", desk.empire, facts, f"Buying {programme}" if programme else "")
