"""A world's card: what is built there, or the fleets that could go and take it."""

from collections.abc import Iterator

from fleetthrust.core.output.cards import Action, Build, Card, Option, Pick
from fleetthrust.core.output.wording import counted
from fleetthrust.core.ruleset import View
from fleetthrust.rulesets.conquest.cards.fleets import are_enough, arrival, odds, others_at
from fleetthrust.rulesets.conquest.combat.invasion import fewest_marines
from fleetthrust.rulesets.conquest.economy.allowance import is_occupied, spending_cap, working_mass
from fleetthrust.rulesets.conquest.economy.build_queue import has_room, is_new, price_of
from fleetthrust.rulesets.conquest.economy.forecast import launch_month
from fleetthrust.rulesets.conquest.economy.stores import in_words, items
from fleetthrust.rulesets.conquest.movement import months_to
from fleetthrust.rulesets.conquest.orders.carry_out import marines_ready
from fleetthrust.rulesets.conquest.orders.choices import buildable, may_grow
from fleetthrust.rulesets.conquest.orders.form import MOST_HULLS
from fleetthrust.rulesets.conquest.state import Realm, Slip, World
from fleetthrust.rulesets.conquest.war import War
from fleetthrust.ships.design import Design
from fleetthrust.story.names import rename_one_action

KINDS = {"homeworld": "Homeworld", "core": "Core world", "colony": "Colony", "outpost": "Outpost"}
BUILD, SLIPS, YARD = "Build", "Unfinished hulls", "The yard"


def card(war: War, empire: str, world: World, turn: int) -> Card:
    facts, standing = [("Production", f"{world.production:,} a month")], ""
    if world.yard:
        damage = f", with {counted(world.yard_damage, 'hit')}" if world.yard_damage else ""
        facts.append(("Yard", f"{world.yard:,} mass{damage}"))
    if world.owner == empire:
        facts.append(("Can spend", f"{spending_cap(war, world):,} a month"))
        facts += [("Marines waiting", f"{world.marines:,} mass")] * bool(world.marines)
        facts += [("Stocks", in_words(world.stocks))] * bool(world.stocks)
        facts += [(slip.name, _progress(slip)) for slip in world.slips]
        if is_occupied(world, turn):
            standing = f"Newly captured, so it builds nothing until month {(world.captured or 0) + 2}"
    elif world.owner:
        least = fewest_marines(world.production, war.tables.conquest.war)
        facts.append(("To invade", f"At least {least:,} mass of marines"))
    else:
        facts.append(("Unclaimed", "Any marines can take it"))
    if seen := others_at(war, empire, world.hex):
        facts.append(("In orbit", seen))
    return Card("world", world.name, KINDS[world.kind], world.name, world.owner, facts, standing)


def _progress(slip: Slip) -> str:
    return f"{slip.design}, {slip.paid:,} of {slip.price:,} paid{', paused' * slip.paused}"


def actions(war: War, empire: str, world: World, view: View[Realm]) -> Iterator[Action]:
    yield from _sending(war, empire, world)
    if world.owner != empire:
        return
    if not is_occupied(world, view.turn):
        yield from _stores(war, empire, world)
        yield from _building(war, empire, world, view)
        yield from _yard_work(war, empire, world)
    if world.yard:
        table = war.tables.conquest.budget
        mass = Pick("mass", "Mass to scrap", "number", default=world.yard, least=1, most=world.yard)
        about = f"It returns {table.scrap_percent}% of {table.yard_price:,} for each mass, and saves the upkeep."
        yield Action("scrap_yard", "Scrap the yard", {"at": world.name}, [mass], about, YARD)
    yield from _slips(world)


def _sending(war: War, empire: str, world: World) -> Iterator[Action]:
    trips = [(each, months_to(war, each).get(world.hex)) for each in war.fleets_of(empire) if not war.is_base(each)]
    able = sorted(((fleet, months) for fleet, months in trips if months is not None), key=lambda trip: trip[1])
    if world.owner != empire:
        options = [
            Option(fleet.name, note=f"{mass:,} marines, {arrival(months)}; {odds(war, mass, world)}", place=fleet.name)
            for fleet, months in able
            if are_enough(war, mass := marines_ready(war, fleet), world)
        ]
        about = "The fleet sails here with its marines, and lands them once no armed defender is left."
        yield Action("invade", "Invade", {"at": world.name}, [Pick("fleet", "With which fleet", "one", options)], about)
    options = [
        Option(fleet.name, note=f"{counted(len(fleet.ships), 'ship')}, {arrival(months)}", place=fleet.name)
        for fleet, months in able
        if months
    ]
    picks = [Pick("fleet", "Which fleet", "one", options)]
    yield Action("move", "Send a fleet here", {"to": world.name}, picks, "It sails until it arrives.")


def _stores(war: War, empire: str, world: World) -> Iterator[Action]:
    here = [each for each in war.fleets_of(empire) if (each.bound_for or each.hex) == world.hex]
    rooms = [Option(each.name, note=f"room for {room:,}") for each in here if (room := war.room_aboard(each))]
    picks = [Pick("mass", "Mass of marines", "number", default=10, least=1)]
    if rooms:
        picks.append(Pick("aboard", "Straight aboard", "one", rooms, required=False, help="Otherwise they wait here."))
    about = f"They cost {war.tables.conquest.budget.marine_price:,} for each mass. They take worlds, but defend none."
    yield Action("marines", "Raise marines", {"at": world.name}, picks, about)
    if war.settings.resupply == "counted":
        stores = [Option(name, name.capitalize(), f"{each.price:,} each") for name, each in items(war).items()]
        picks = [Pick("item", "What", "one", stores), Pick("count", "How many", "number", default=6, least=1)]
        yield Action("stock", "Buy stores", {"at": world.name}, picks, "Ships resupply from a world's stocks.")


def _instalments(*, required: bool, most: int) -> Pick:
    about = "What to pay this month, then next month, and so on. After the last, it is paid as fast as can be."
    return Pick("pay", "Instalments", "numbers", required=required, most=most, rare=not required, help=about)


def classes(war: War, empire: str, world: World, turn: int) -> Iterator[Design]:
    """Those that the empire can lay down here now."""
    if world.owner != empire or is_occupied(world, turn) or not working_mass(world):
        return
    started = {slip.design for each in war.worlds_of(empire) for slip in each.slips}
    for design in buildable(war):
        new = is_new(war, empire, design)
        if not (new and design.name in started) and has_room(war, world, design, new):
            yield design


def _building(war: War, empire: str, world: World, view: View[Realm]) -> Iterator[Action]:
    for design in classes(war, empire, world, view.turn):
        new, price = is_new(war, empire, design), price_of(war, empire, design)
        month = launch_month(war, empire, view.turn, view.balances, design.name, world.name)
        about = f"{price:,} each. {world.name} can spend {spending_cap(war, world):,} a month."
        if new:
            about = f"A new design: {price:,} for the first, and {design.points:,} each after that."
        picks = [
            Pick("count", "How many", "number", default=1, least=1, most=1 if new else MOST_HULLS),
            Pick("name", "Name", "text", required=False, rare=True),
            _instalments(required=False, most=price),
        ]
        build = Build(design.name, price, f"month {month}" if month else "not in sight")
        given = {"design": design.name, "at": world.name}
        yield Action("build", f"Build {design.name}", given, picks, about, BUILD, build)


def _yard_work(war: War, empire: str, world: World) -> Iterator[Action]:
    table, at = war.tables.conquest.budget, {"at": world.name}
    if world.yard_damage:
        empty = "Empty means as many as can be mended."
        hits = Pick("hits", "Hits to mend", "number", required=False, least=1, most=world.yard_damage, help=empty)
        yield Action("repair_yard", "Repair the yard", at, [hits], f"It costs {table.yard_repair_price:,} a hit.")
    if may_grow(war, world, empire) and (most := spending_cap(war, world) // table.yard_price):
        mass = Pick("mass", "Mass to add", "number", default=1, least=1, most=most)
        about = f"Each mass costs {table.yard_price:,}, and {table.yard_upkeep:,} a month. It works from next month."
        label, group = ("Enlarge the yard", YARD) if world.yard else ("Build a yard", "")
        yield Action("yard", label, at, [mass], about, group)


def _slips(world: World) -> Iterator[Action]:
    def which(slips: list[Slip]) -> Pick:
        return Pick("unit", "Which hull", "one", [Option(each.name, note=_progress(each)) for each in slips])

    slips, owed = world.slips, max((each.price - each.paid for each in world.slips), default=0)
    picks = [which(slips), _instalments(required=True, most=owed)]
    yield Action("instalment", "Set instalments", {}, picks, "Paying slowly leaves money for other things.", SLIPS)
    picks = [which([each for each in slips if each.paused or each.plan])]
    yield Action("instalment", "Finish as soon as possible", {}, picks, "It takes what is left each month.", SLIPS)
    picks = [which([each for each in slips if not each.paused])]
    yield Action("instalment", "Pause a hull", {"pause": True}, picks, "It keeps what has been paid.", SLIPS)
    yield Action("cancel", "Abandon a hull", {}, [which(slips)], "Nothing is refunded.", SLIPS)
    yield rename_one_action("a hull", which(slips).options, SLIPS)
