"""From a setup to the first state, with each starting purchase checked."""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import Any

from fleetthrust.core.dice import Dice
from fleetthrust.core.engine.context import Context
from fleetthrust.core.forms.checked import checked
from fleetthrust.core.forms.names import fold, match
from fleetthrust.core.forms.renaming import renamed
from fleetthrust.core.output.events import News
from fleetthrust.core.output.introduction import Introduction
from fleetthrust.core.problems import Problems
from fleetthrust.core.ruleset import Setup
from fleetthrust.rulesets.conquest.setup.form import ConquestSetupForm, FleetForm
from fleetthrust.rulesets.conquest.setup.generate import RADIUS, generate, territory, world_names
from fleetthrust.rulesets.conquest.state import Empire, Realm, World
from fleetthrust.rulesets.conquest.war import War
from fleetthrust.ships.drafting import DesignForm, make_design
from fleetthrust.ships.ship import Ship
from fleetthrust.space.hexes import LAST, Hex, coordinates, distance, neighbours, parse_hex
from fleetthrust.story.names import NameBook, shuffle_for


class ConquestSetup(Setup[Realm]):
    introduction = Introduction(
        "Large empires of 16 worlds each, with yards, bases and marines to pay for. Scout, mass your fleets and take "
        "your rivals' homeworlds. Battles are fewer and bigger.",
        range(2, 9),
        "About 20 to 45 turns, with a battle in every two or three",
        "Full Thrust ships, standing in for the classes that come with the game.",
        {"three-heirs": "Three players claim one throne: one with battleships, one with carriers, one with marines."},
    )

    def generate(self, players: Sequence[str], dice: Dice) -> dict[str, Any]:
        return generate(players, self.rules.tables, dice)

    def places(self, setup: dict[str, Any], state: Realm) -> list[str]:
        return [each["name"] for each in setup["worlds"]]

    def rename(self, setup: dict[str, Any], state: Realm, names: Mapping[str, str]) -> dict[str, Any]:
        return renamed(setup, {"worlds": ("name",), "fleets": ("at",)}, names)

    def start(self, setup: ConquestSetupForm, ctx: Context) -> Realm:
        problems, tables = Problems(), self.rules.tables
        war: War = self.rules.war(
            Realm(
                [],
                {},
                {each.name: Empire(each.name, names=NameBook(list(each.ship_names))) for each in setup.empires},
                {},
            )
        )
        war.state.name_shuffle = shuffle_for(war.settings.names, ctx.dice)
        designs = setup.designs or [checked(DesignForm, each) for each in tables.conquest.designs]
        for key, named in (("empires", setup.empires), ("worlds", setup.worlds), ("designs", designs)):
            _check_names([each.name for each in named], key, problems)
        for form, here in problems.each("designs", designs):
            if form.is_base and not form.thrust and form.points is None:
                # A base's thrusters and the like take 5% of its mass at 2 points each, which is a drive of thrust 1.
                form = form.model_copy(update={"thrust": 1})
            if design := make_design(form, tables.full_thrust, here, book=True):
                war.state.designs[design.name] = design
        _place_worlds(war, setup, problems)
        _mark_territories(war, setup, ctx, problems)
        for fleet, here in problems.each("fleets", setup.fleets):
            _muster(war, fleet, [each.name for each in designs], here)
        for empire, here in problems.each("empires", setup.empires):
            allowed = tables.conquest.budget.starting_points if empire.points is None else empire.points
            bill = purchase(war, empire.name)
            spent, working = sum(bill.values()), " + ".join(f"{what} {cost:,}" for what, cost in bill.items() if cost)
            if spent > allowed:
                here.add(
                    f"{empire.name} starts with {spent:,} points' worth, which is {spent - allowed:,} over "
                    f"the {allowed:,} allowed ({working})."
                )
                continue
            text = f"{empire.name} spent {spent:,} of {allowed:,} starting points ({working or 'nothing'})."
            ctx.tell(text, empire.name, News.MONEY, empire=empire.name)
            ctx.ledger.earn(empire.name, empire.treasury, "opening", "as the setup gives it")
            if war.settings.starting_points == "banked":
                ctx.ledger.earn(
                    empire.name, allowed - spent, "opening", f"{allowed:,} starting points - {spent:,} spent"
                )
        problems.refuse()
        return war.state


def purchase(war: War, empire: str) -> dict[str, int]:
    """What an empire's starting forces cost."""
    prices = war.tables.conquest.budget
    ships = [ship for ship, _ in war.ships_of(empire)]
    return {
        "ships and bases": sum(war.design(ship).points for ship in ships),
        "fighters": sum(war.design(ship).fighter_points for ship in ships if not ship.fighters_lost),
        "yards": sum(world.yard for world in war.worlds_of(empire)) * prices.yard_price,
        "marines": sum(map(war.marines_in, war.fleets_of(empire))) * prices.marine_price,
    }


def _check_names(names: list[str], key: str, problems: Problems) -> None:
    seen = set()
    for name, here in problems.each(key, names):
        if fold(name) in seen:
            here.at("name").add(f'Two {key} are called "{name}".')
        seen.add(fold(name))


def _read_hex(typed: str, problems: Problems, *, centre: bool) -> Hex | None:
    hex = parse_hex(typed)
    if hex is None:
        problems.add(f'"{typed}" is not a hex. Write its column and then its row, such as "0407".')
    elif centre and not all(RADIUS <= each <= LAST - RADIUS for each in coordinates(hex)):
        problems.add(f"A territory reaches {RADIUS} hexes from its centre, so one at {hex} would run off the grid.")
    return hex


def _place_worlds(war: War, setup: ConquestSetupForm, problems: Problems) -> None:
    taken: dict[Hex, str] = {}
    for form, here in problems.each("worlds", setup.worlds):
        hex = _read_hex(form.hex, here.at("hex"), centre=form.kind == "homeworld")
        owner = form.owner and here.at("owner").name(form.owner, war.state.empires, "empire")
        if parse_hex(form.name):
            here.at("name").add(f'"{form.name}" reads as a hex, so it cannot be the name of a world.')
        if form.owner is None and form.yard:
            here.at("yard").add(f"{form.name} is neutral, so nobody has bought it a yard.")
        if hex is None:
            continue
        if taken.setdefault(hex, form.name) != form.name:
            here.at("hex").add(f"{taken[hex]} is already in {hex}, and a hex holds one world at most.")
        production = war.tables.conquest.worlds[form.kind].production if form.production is None else form.production
        war.state.worlds[form.name] = World(
            form.name, hex, form.kind, production, owner, owner, form.yard, character=form.character
        )


def _mark_territories(war: War, setup: ConquestSetupForm, ctx: Context, problems: Problems) -> None:
    state = war.state
    claimed: dict[Hex, str] = {}

    def claim(centre: Hex, whose: str, here: Problems) -> list[Hex]:
        hexes = territory(centre)
        if shared := next((hex for hex in hexes if hex in claimed), None):
            here.add(f"The territories of {whose} and {claimed[shared]} overlap at {shared}.")
        claimed.update(dict.fromkeys(hexes, whose))
        return hexes

    centres = []
    for form, here in problems.each("empires", setup.empires):
        own = war.worlds_of(form.name)
        homes = [world for world in own if world.kind == "homeworld"]
        if len(homes) != 1:
            here.add(f"{form.name} needs exactly one homeworld, and has {len(homes)}.")
            continue
        state.empires[form.name].territory = claim(homes[0].hex, form.name, here)
        for world in own:
            if (away := distance(world.hex, homes[0].hex)) > RADIUS:
                here.add(f"{world.name} is {away} hexes from {homes[0].name}, but a territory reaches only {RADIUS}.")
        kinds = Counter(world.kind for world in own)
        for kind, usual in war.tables.conquest.worlds.items():
            if kinds[kind] > usual.count:
                here.add(f'{form.name} has {kinds[kind]} worlds of the kind "{kind}", but may have {usual.count}.')
    for typed, here in problems.each("neutral_territories", setup.neutral_territories):
        if centre := _read_hex(typed, here, centre=True):
            centres.append(claim(centre, "the neutrals", here))
    for typed, here in problems.each("open_space", setup.open_space):
        if hex := _read_hex(typed, here, centre=False):
            claimed.setdefault(hex, f"the open space at {hex}")
    state.hexes = sorted(claimed)
    listed = False
    for entry, here in problems.each("worlds", setup.worlds):
        if entry.owner is None and entry.name in state.worlds:
            listed = True
            if war.settings.neutral_worlds == "none":
                here.add(f'{entry.name} has no owner, but the setting neutral-worlds is "none".', lacks=["owner"])
            elif state.worlds[entry.name].hex not in claimed:
                here.at("hex").add(f"{entry.name} lies in no territory. Add its centre to neutral_territories.")
    if not problems.found:
        _check_joined(claimed, problems.at("worlds"))
    if war.settings.neutral_worlds == "random" and not listed:
        for hexes in centres:
            _scatter(war, hexes, ctx)


def _check_joined(claimed: dict[Hex, str], problems: Problems) -> None:
    first = next(iter(claimed))
    unreached, edge = set(claimed) - {first}, [first]
    while edge:
        found = unreached.intersection(neighbours(edge.pop()))
        unreached -= found
        edge += found
    if unreached:
        cut_off = claimed[min(unreached)]
        problems.add(f"No fleet could get from {claimed[first]} to {cut_off}: centres that touch are 7 hexes apart.")


def _scatter(war: War, hexes: list[Hex], ctx: Context) -> None:
    table, worlds = war.tables.conquest, war.state.worlds
    kinds = [kind for kind, count in table.start.neutral_worlds.items() for _ in range(count)]
    names = [name for name in world_names(war.tables, ctx.dice.aside("neutrals")) if not match(name, worlds)]
    for kind, hex, name in zip(kinds, ctx.dice.draw("neutral worlds", hexes), names, strict=False):
        worlds[name] = World(name, hex, kind, table.worlds[kind].production)


def _muster(war: War, form: FleetForm, design_names: list[str], problems: Problems) -> None:
    state = war.state
    owner = problems.at("owner").name(form.owner, state.empires, "empire")
    hex = parse_hex(form.at)
    if hex is None and (world := problems.at("at").find(form.at, state.worlds, "world")):
        hex = world.hex
    if owner is None:
        return
    if hex and state.empires[owner].territory and hex not in state.empires[owner].territory:
        problems.at("at").add(f"{form.name} must start in the territory of {owner}, and {form.at} is outside it.")
    if match(form.name, (fleet.name for fleet in war.fleets_of(owner))):
        problems.at("name").add(f'{owner} has two fleets called "{form.name}".')
    taken = [ship.name for ship, _ in war.ships_of(owner)]
    fleet, before = war.new_fleet(owner, form.name, hex or ""), len(problems)
    for entry, here in problems.each("ships", form.ships):
        design = state.designs.get(here.at("design").name(entry.design, design_names, "design") or "")
        if design is None:
            continue
        if not design.book:
            here.at("design").add(f"{design.name} is a new design, and only book designs can be bought at the start.")
        single = entry.name is not None and entry.count == 1
        if single and match(entry.name or "", taken):
            here.at("name").add(f'{owner} has two ships called "{entry.name}".')
        for _ in range(entry.count):
            taken.append(war.name_for(owner, design, entry.name, taken, single=single, at_start=True))
            missing = dict.fromkeys(design.groups, design.group_size) if entry.empty else {}
            fleet.ships.append(Ship(war.new_id(owner), taken[-1], design.name, fighters_lost=missing))
    if len({war.design(ship).base for ship in fleet.ships}) > 1:
        problems.at("ships").add(f"{form.name} mixes bases and ships. Bases never move, so give them their own fleet.")
    if (room := war.embark(fleet, form.marines)) < form.marines and len(problems) == before:
        problems.at("marines").add(f"{form.name} has troop space for {room:,} mass of marines, not {form.marines:,}.")
