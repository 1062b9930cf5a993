"""The orders that an empire could give now."""

from typing import get_args

from fleetthrust.core.ledger import Balances, unspent
from fleetthrust.core.ruleset import Choice
from fleetthrust.rulesets.conquest.combat.engagements import in_contact
from fleetthrust.rulesets.conquest.combat.scanning import scan_words
from fleetthrust.rulesets.conquest.economy.allowance import is_occupied, spending_cap, working_mass
from fleetthrust.rulesets.conquest.economy.build_queue import price_of, slips_of
from fleetthrust.rulesets.conquest.economy.repairs import hits_on
from fleetthrust.rulesets.conquest.economy.stores import items
from fleetthrust.rulesets.conquest.economy.upkeep import bills
from fleetthrust.rulesets.conquest.movement import speed
from fleetthrust.rulesets.conquest.orders.carry_out import marines_ready
from fleetthrust.rulesets.conquest.state import FULL_ROSTER, Fleet, Stance, Standing, World
from fleetthrust.rulesets.conquest.war import War
from fleetthrust.ships.design import Design
from fleetthrust.space.hexes import distance
from fleetthrust.story.names import rename_choice, ship_names_choice


def fleets_beside(war: War, fleet: Fleet) -> list[Fleet]:
    """Those that it could exchange ships with."""
    here = (each for each in war.fleets_at(fleet.hex) if each.owner == fleet.owner and each is not fleet)
    return [each for each in here if war.is_base(each) == war.is_base(fleet)]


def buildable(war: War) -> list[Design]:
    return [each for name, each in war.state.designs.items() if name not in war.state.retired]


def may_grow(war: War, world: World, empire: str) -> bool:
    return not world.yard_damage and not war.yard_is_barred(world, empire)


def monthly_choices(war: War, empire: str) -> list[Choice]:
    choices = []
    for fleet in (each for each in war.fleets_of(empire) if not war.is_base(each)):
        name, world, who = fleet.name, war.world_at(fleet.hex), {"fleet": fleet.name}
        if reach := speed(war, fleet):
            worlds = sorted(war.state.worlds.values(), key=lambda each: distance(each.hex, fleet.hex))
            places = [each.name for each in worlds if each is not world]
            places += [
                hex for hex in war.state.hexes if 0 < distance(hex, fleet.hex) <= reach and not war.world_at(hex)
            ]
            about = f"Move {name} from {war.place(fleet.hex)}, up to {reach} a turn."
            choices.append(Choice("move", about, who | {"to": places[0]}, {"to": places}))
        about = f"Give {name} a standing choice, so that the turn need not wait for you."
        choices.append(Choice("stance", about, who | {"choice": "attack"}, {"choice": list(get_args(Standing))}))
        if world and world.owner == empire and world.marines and war.room_aboard(fleet):
            choices.append(Choice("embark", f"Embark marines from the {world.marines} at {world.name}.", who))
        choices += _landing(war, fleet)
        foreign = [each.name for each in war.state.worlds.values() if each.owner != empire]
        if reach and foreign and (marines := marines_ready(war, fleet)):
            about = f"Sail with {marines} marines, and land them."
            choices.append(Choice("invade", about, who | {"at": foreign[0]}, {"at": foreign}))
        if len(ships := [ship.name for ship in fleet.ships]) > 1:
            example = {"fleet": f"{name[:60]} Detachment", "ships": ships[-1:]}
            choices.append(Choice("organise", f"Detach ships from {name}.", example, {"ships": ships}))
        if others := [each.name for each in fleets_beside(war, fleet)]:
            merger = {"fleet": name, "merge": others[:1]}
            choices.append(Choice("organise", f"Merge fleets into {name}.", merger, {"merge": others}))
    for ship, _ in war.ships_of(empire):
        for group, wing in war.wings(ship).items():
            if wing.pilots < FULL_ROSTER:
                about = f"Add to the {wing.pilots} pilots of {group} on {ship.name}."
                choices.append(Choice("pilots", about, {"ship": ship.name, "group": group, "add": 1}))
    if names := [each.name for each in war.fleets_of(empire)] + [each.name for each in war.hulls_of(empire)]:
        choices += [rename_choice("a ship or fleet", names), ship_names_choice()]
    return choices


def scan_choices(war: War, empire: str) -> list[Choice]:
    choices = []
    for fleet in in_contact(war, empire):
        seen = "; ".join(f"{each.owner}: {scan_words(each.scan)}" for each in war.fleets_at(fleet.hex) if each.scan)
        about = f"{fleet.name} at {war.place(fleet.hex)} scans {seen or 'no ships'}. Attack, retreat or loiter."
        example = {"fleet": fleet.name, "choice": fleet.stance}
        choices += [Choice("stance", about, example, {"choice": list(get_args(Stance))}), *_landing(war, fleet)]
    return choices


def _landing(war: War, fleet: Fleet) -> list[Choice]:
    about = f"Land the {war.marines_in(fleet)} marines of {fleet.name} on the world where its move ends."
    return [Choice("land", about, {"fleet": fleet.name})] if war.marines_in(fleet) else []


def budget_choices(war: War, empire: str, turn: int, balances: Balances) -> list[Choice]:
    table, found = war.tables.conquest.budget, []

    def offer(order: str, about: str, example: dict[str, object], **options: list[str]) -> None:
        if all(options.values()):
            found.append(Choice(order, about, {key: each[0] for key, each in options.items()} | example, options))

    owned, fleets = war.worlds_of(empire), war.fleets_of(empire)
    worlds = [world for world in owned if not is_occupied(world, turn)]
    names, hulls = [world.name for world in worlds], list(slips_of(war, empire))
    ships = [ship for fleet in fleets for ship in fleet.ships]
    yards = [world for world in worlds if working_mass(world)]
    left = max(0, unspent(balances, empire) - sum(bills(war, empire)))
    designs = {each.name: each for each in buildable(war)}
    prices = ", ".join(f"{name} {price_of(war, empire, each):,}" for name, each in designs.items())
    caps = ", ".join(f"{world.name} {spending_cap(war, world):,}" for world in yards)
    offer(
        "build",
        f"Start hulls, with {left:,} to spend after upkeep. Add pay = [100, 50] to set the instalments yourself. "
        f"Prices: {prices}. Caps: {caps}.",
        {"count": 1},
        design=list(designs),
        at=[world.name for world in yards],
    )
    offer("instalment", "Set a hull's instalments from this turn on, or pause it.", {"pay": [0]}, unit=hulls)
    offer("cancel", "Abandon a hull, with no refund.", {}, unit=hulls)
    offer("marines", f"Raise marines, at {table.marine_price} for each mass.", {"mass": 10}, at=names)
    with_room = [fleet.name for fleet in fleets if war.room_aboard(fleet)]
    offer("marines", "Raise marines straight aboard a fleet at a world of yours.", {"mass": 1}, aboard=with_room)
    growing = [each.name for each in worlds if may_grow(war, each, empire)]
    offer("yard", f"Build or enlarge a yard, at {table.yard_price} for each mass.", {"mass": 5}, at=growing)
    damaged = [each.name for each in fleets if any(map(hits_on, each.ships))] + [s.name for s in ships if hits_on(s)]
    offer("repair", f"Mend a ship or fleet at a yard, at {table.repair_price} a hit.", {}, unit=damaged)
    broken = [world.name for world in worlds if world.yard_damage]
    offer("repair_yard", f"Mend a yard, at {table.yard_repair_price} a hit.", {}, at=broken)
    short = {ship.id: ship.name for ship in ships if ship.spent or ship.fighters_lost}
    needy = [fleet.name for fleet in fleets if any(ship.id in short for ship in fleet.ships)]
    offer("resupply", "Replace fighters and ammunition.", {}, unit=[*needy, *short.values()])
    if war.settings.resupply == "counted":
        stores, carriers = list(items(war)), [ship.name for ship in ships if war.design(ship).capacity("cargo")]
        offer("stock", "Buy stores for a world.", {"count": 6}, item=stores, at=names)
        offer("load", "Load a hold from a world's stocks, or unload it.", {"count": 6}, item=stores, unit=carriers)
    everything = [each.name for each in ships] + [each.name for each in fleets]
    offer("scrap", f"Scrap a ship or fleet: {table.scrap_percent}% back at a world of yours.", {}, unit=everything)
    offer("scrap_yard", "Scrap some or all of a yard.", {"mass": 1}, at=[each.name for each in owned if each.yard])
    return found
