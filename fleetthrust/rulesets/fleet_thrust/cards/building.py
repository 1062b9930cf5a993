"""Building ships and raising troops, and changing what is on order."""

from collections.abc import Iterator
from dataclasses import replace

from fleetthrust.core.output.cards import Action, Build, Option, Pick
from fleetthrust.core.output.wording import counted
from fleetthrust.economy import prices, works
from fleetthrust.economy.build_queue import Slip, lay_down
from fleetthrust.economy.stockpiles import CONSTRUCTION
from fleetthrust.rulesets.fleet_thrust.cards.desk import Desk, titled
from fleetthrust.rulesets.fleet_thrust.economy.building import MILITIA, building_fault, class_fee, militia_room, price
from fleetthrust.rulesets.fleet_thrust.economy.forecast import HORIZON
from fleetthrust.rulesets.fleet_thrust.economy.works.refits import launch_fault
from fleetthrust.rulesets.fleet_thrust.state import Colony
from fleetthrust.ships.design import Design
from fleetthrust.ships.loadout import berths, in_words
from fleetthrust.story.names import rename_one_action

MOST_AT_ONCE = 20
ON_ORDER = "Change what is on order"


def ship_classes(desk: Desk, colony: Colony) -> list[str]:
    return [name for name in desk.war.designs if not building_fault(desk.war, colony, name)]


def troop_types(desk: Desk, colony: Colony) -> list[str]:
    return [name for name in desk.war.brigade_types if not building_fault(desk.war, colony, name)]


def ships(desk: Desk, colony: Colony) -> Iterator[Action]:
    war, designs = desk.war, ship_classes(desk, colony)
    for name in sorted(designs, key=lambda each: (war.designs[each].base, price(war, each))):
        design = war.designs[name]
        more = [] if design.base else [desk.to_join(colony)]
        if berths(design):
            usual = f"Unless you choose, it has {in_words(design.fighters)}."
            more.append(replace(fighters(desk, design), required=False, rare=True, least=0, help=usual))
        action = _build(desk, colony, name, design.points, MOST_AT_ONCE, more)
        yield replace(action, label=f"Build {name}", group="Build a base" if design.base else "Build ships")
    yield from _on_order(desk, colony, [slip for slip in colony.slips if slip.design in war.designs])


def troops(desk: Desk, colony: Colony) -> Iterator[Action]:
    war = desk.war
    for name in sorted(troop_types(desk, colony), key=lambda each: price(war, each)):
        most = militia_room(war, colony) if war.brigade_types[name].type == MILITIA else MOST_AT_ONCE
        action, lift = _build(desk, colony, name, 0, most, []), war.brigade_types[name].lift
        travels = f"It needs {lift:,} of troop space to travel." if lift else "It stays where it is raised."
        yield replace(
            action, label=f"Raise {titled(name)} troops", help=f"{action.help} {travels}", group="Raise troops"
        )
    yield from _on_order(desk, colony, [slip for slip in colony.slips if slip.design not in war.designs])


def fighters(desk: Desk, design: Design) -> Pick:
    costs = dict.fromkeys(design.fighters, "") | {
        kind: f"{cost:,} a group" for kind, cost in desk.war.tables.full_thrust.fighters.types.items()
    }
    options = [Option(one_group(kind), titled(kind.replace("-", " ")), cost) for kind, cost in costs.items()]
    return Pick("fighters", "Fighter groups", "tally", options, least=1, most=berths(design))


def one_group(kind: str) -> str:
    """With its number, since one type with none would fill every hangar."""
    return f"1 x {kind}"


def _build(desk: Desk, colony: Colony, design: str, room: int, most: int, more: list[Pick]) -> Action:
    war = desk.war
    cost, fee, week = price(war, design), class_fee(war, desk.empire, design).amount, launch_week(desk, colony, room)
    ready = f"week {week}" if week else "no date yet"
    help = f"Costs {cost:,}" + (f", and {fee:,} more for the first of its class" if fee else "")
    help += f". Ready in week {week} if paid for at once." if week else ". It must wait for room in the yard."
    short = cost + fee > desk.available(CONSTRUCTION)
    advice = "You cannot pay for it all at once. " if short else "Leave this empty to pay at once. "
    advice += f"It is ready {counted(war.tables.lightyear.building.weeks, 'week')} after the last payment."
    picks = [
        Pick("count", "How many", "number", default=1, least=1, most=most),
        Pick("pay", "Pay each week, for each", "number", required=False, least=1, rare=not short, help=advice),
        Pick("name", "Name", "text", required=False, rare=True),
        *more,
    ]
    return Action("build", design, {"design": design, "at": colony.name}, picks, help, build=Build(design, cost, ready))


def launch_week(desk: Desk, colony: Colony, room: int) -> int | None:
    """Of a unit that takes this much of the yard, and is paid for as soon as it is laid down."""
    new = Slip("", "", "", 0, room)
    queue = [*map(replace, colony.slips), new]
    for week in range(desk.week, desk.week + HORIZON):
        if week > desk.week:
            queue = [each for each in queue if desk.ahead.launches.get(each.id) != week]
        lay_down(queue, 0 if colony.idle_week == week else colony.yard)
        if new.laid_down:
            return week + desk.war.tables.lightyear.building.weeks
    return None


def _on_order(desk: Desk, colony: Colony, slips: list[Slip]) -> Iterator[Action]:
    war = desk.war
    if owing := [Option(s.name, note=f"{s.design}, {s.owed:,} of {s.cost:,} still to pay") for s in slips if s.owed]:
        unit = Pick("unit", "On order", "one", owing)
        pay = Pick("pay", "Pay each week", "number", default=50, help="0 stops the payments.")
        yield Action("instalment", "Change instalments", {}, [unit, pay], group=ON_ORDER)
        yield Action("instalment", "Pay the rest", {}, [unit], "It is paid as fast as the money allows.", ON_ORDER)
    early = [each for each in slips if not launch_fault(war, each)] if colony.hex not in desk.frozen else []
    if options := [Option(each.name, note=_unfinished(desk, each)) for each in early]:
        help = "It serves at once, but only as strong as the share of it that is paid for."
        yield Action("launch", "Launch early", {}, [Pick("unit", "On order", "one", options)], help, ON_ORDER)
    refunds = ((each, prices.scrap(each.paid, war.tables.lightyear).amount) for each in slips if not each.job)
    if options := [Option(s.name, note=f"{s.design}, {back:,} of {s.paid:,} paid comes back") for s, back in refunds]:
        yield Action("cancel", "Cancel an order", {}, [Pick("unit", "On order", "one", options)], group=ON_ORDER)
    yield rename_one_action("something on order", [Option(each.name, note=each.design) for each in slips], ON_ORDER)


def _unfinished(desk: Desk, slip: Slip) -> str:
    hull = desk.war.designs[slip.design].hull
    return f"{slip.design}, with {works.endurance_at_launch(hull, slip.paid, slip.cost)} of {hull} hull boxes"
