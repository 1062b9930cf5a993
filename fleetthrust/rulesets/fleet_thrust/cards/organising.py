"""Who serves in what, under whom, and by what name."""

from collections.abc import Iterator
from dataclasses import replace

from fleetthrust.core.output.cards import Action, Option, Pick
from fleetthrust.ground.brigade import Brigade
from fleetthrust.rulesets.fleet_thrust.cards.desk import Desk, one_of
from fleetthrust.rulesets.fleet_thrust.cards.sailing import destinations
from fleetthrust.rulesets.fleet_thrust.economy.service import officers
from fleetthrust.rulesets.fleet_thrust.economy.service.postings import posting_fault
from fleetthrust.rulesets.fleet_thrust.setup.forces import numbered, squadron_fault
from fleetthrust.ships import squadron as fleet
from fleetthrust.ships.squadron import Squadron
from fleetthrust.story.names import rename_action, rename_one_action

ORGANISE = "Organise"


def of_squadron(desk: Desk, squadron: Squadron) -> Iterator[Action]:
    war = desk.war
    if squadron.hex in desk.frozen:
        return
    ships = Pick("ships", "Ships", "several", desk.ship_options(reversed(squadron.ships)))
    if len(squadron.ships) > 1:
        free = numbered(f"{squadron.name} Picket", war.names_of(desk.empire))
        name = Pick("to", "New squadron", "text", default=free)
        places = [replace(each, note="") for each in destinations(desk, squadron)]  # it may sail faster than this one
        anywhere = bool(places) and war.state.starmap.travel == "open"
        sail = Pick("sail", "Send it to", "place", places, required=False, anywhere=anywhere)
        yield Action(
            "transfer", "Split off ships", {}, [ships, name, sail], "They leave before anything sails.", ORGANISE
        )
    near = [each for each in desk.squadrons if each.hex == squadron.hex and each is not squadron]
    alike = [each for each in near if fleet.is_base(each, war.designs) == fleet.is_base(squadron, war.designs)]
    limit = f"A squadron may be worth {war.settings.squadron_points:,} points at most."
    if len(squadron.ships) > 1:
        to = one_of("to", "To", [_room(desk, each) for each in alike])
        help = f"{limit} Two full ones can swap ships, with an order from each."
        yield Action("transfer", "Move ships to a squadron", {}, [ships, to], help, ORGANISE)
    hosts = [_room(desk, each) for each in alike if not squadron_fault(war, each.name, [*each.ships, *squadron.ships])]
    given = {"ships": [squadron.name]}
    yield Action("transfer", "Merge into a squadron", given, [one_of("to", "Into", hosts)], limit, ORGANISE)
    if fleet.list_points(squadron, war.designs) < squadron.strength:
        help = "Counts its strength afresh from the ships that are left, so that those lost do not weaken it."
        yield Action("organise", "Regroup", {"unit": squadron.name}, [], help, ORGANISE)
    yield _commander(desk, squadron)
    yield rename_action(squadron.name, ORGANISE)
    yield rename_one_action("a ship", desk.ship_options(squadron.ships), ORGANISE)


def of_brigade(desk: Desk, brigade: Brigade) -> Iterator[Action]:
    if desk.war.hex_of(brigade) not in desk.frozen:
        yield _commander(desk, brigade)
        if not desk.is_going(brigade):
            yield rename_action(brigade.name, ORGANISE)


def paid_first(desk: Desk, unit: Squadron | Brigade) -> Iterator[Action]:
    if desk.war.empires[desk.empire].player:
        help = "If money runs short, those that you name in one week are paid before the rest."
        yield Action("pay_first", "Pay its upkeep first", {"unit": unit.name}, [], help, ORGANISE)


def officer_options(desk: Desk, unit: Squadron | Brigade | None = None) -> list[Option]:
    """With a unit, only those who could take command of it."""
    war, options = desk.war, []
    for officer in war.empires[desk.empire].service.officers:
        if unit is None or not posting_fault(war, officer, unit):
            post = officers.command_of(war, officer)
            note = f"commands {post.name}" if post else "at headquarters"
            options.append(Option(officer.name, officers.described(officer), note))
    return options


def _room(desk: Desk, squadron: Squadron) -> Option:
    used = sum(desk.war.designs[ship.design].points for ship in squadron.ships)
    return Option(squadron.name, "", f"room for {max(0, desk.war.settings.squadron_points - used):,} points")


def _commander(desk: Desk, unit: Squadron | Brigade) -> Action:
    pick = Pick("officer", "Officer", "one", officer_options(desk, unit))
    label = "Appoint an admiral" if isinstance(unit, Squadron) else "Appoint a general"
    help = "Any officer in this system. Whoever commands it now takes that officer's old place."
    return Action("assign", label, {"to": unit.name}, [pick], help, ORGANISE)
