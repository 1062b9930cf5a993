"""An empire founded in mid-campaign, and one that is disbanded."""

from statistics import median_low

from fleetthrust.core.engine.context import Context
from fleetthrust.core.forms.names import match, unused
from fleetthrust.core.output.cards import Option
from fleetthrust.core.output.events import EVERYBODY, News
from fleetthrust.core.output.pickers import Picker
from fleetthrust.core.problems import Problems
from fleetthrust.core.ruleset import Seats
from fleetthrust.rulesets.conquest.caretaker.spending import warships_and_transports
from fleetthrust.rulesets.conquest.combat.invasion import hand_over
from fleetthrust.rulesets.conquest.economy.income import collect_income
from fleetthrust.rulesets.conquest.economy.upkeep import bills
from fleetthrust.rulesets.conquest.movement import hex_named
from fleetthrust.rulesets.conquest.setup.generate import RADIUS, territory, world_names, world_pattern
from fleetthrust.rulesets.conquest.state import Empire, Realm, World
from fleetthrust.rulesets.conquest.war import War
from fleetthrust.ships.design import Design
from fleetthrust.ships.ship import Ship
from fleetthrust.space.hexes import Hex, axial, distance, from_axial, hex_at, neighbours, ring

TOUCHING = 2 * RADIUS + 1  # between the centres of two territories
TRANSPORT_PERCENT = 25  # of a newcomer's fleet
KEPT_PERCENT = 50  # of its production, the most that its ships' upkeep comes to


class ConquestSeats(Seats[Realm]):
    def admit(self, state: Realm, empire: str, at: str | None, ctx: Context, problems: Problems) -> None:
        """A whole territory, with the ships, marines and money of the median empire still standing."""
        war = self.rules.war(state)
        if not (centre := _named_site(war, at, problems.at("at")) if at else _fair_site(war, empire, ctx, problems)):
            return
        if not (rivals := [each.name for each in state.empires.values() if not each.fallen]):
            problems.add(f"No empire is left standing for {empire} to fight.")
            return
        ships = median_low(map(war.fleet_value, rivals))
        marines = median_low(sum(map(war.marines_in, war.fleets_of(each))) for each in rivals)
        money = median_low(ctx.ledger.balance(each) for each in rivals)
        state.empires[empire] = Empire(empire, territory(centre))
        state.hexes = sorted({*state.hexes, *territory(centre)})
        home = _settle(war, empire, centre, ctx)
        upkeep = max(1, war.tables.conquest.budget.upkeep_percent)
        _muster(war, home, empire, min(ships, war.production(empire) * KEPT_PERCENT // upkeep), marines)
        collect_income(war, empire, ctx)
        due = max(money, sum(bills(war, empire))) - ctx.ledger.balance(empire)
        ctx.ledger.earn(empire, max(0, due), "opening", "to match the median treasury")
        text = f"{empire} joins the war, with its homeworld at {home.name} ({centre})."
        ctx.tell(text, EVERYBODY, News.SEAT, empire=empire, place=home.name)

    def openings(self, state: Realm) -> Picker:
        homes = [world for world in state.worlds.values() if world.kind == "homeworld"]

        def option(centre: Hex) -> Option:
            return Option(centre, f"Hex {centre}", f"near {min(homes, key=lambda e: distance(e.hex, centre)).name}")

        return {"A new territory round": [option(each) for each in _sites(self.rules.war(state))]}

    def disband(self, state: Realm, empire: str, ctx: Context, problems: Problems) -> None:
        """Its territory stays on the map. What rivals hold there they keep, but it can no longer fall."""
        war = self.rules.war(state)
        for ship, fleet in list(war.ships_of(empire)):
            war.remove(ship, fleet)
        for world in state.worlds.values():
            if world.owner == empire:
                hand_over(world, None)
                world.captured = None
            if world.founder == empire:
                world.founder = None
            world.yard_destroyers = [each for each in world.yard_destroyers if each != empire]
        del state.empires[empire]
        ctx.ledger.pay(empire, ctx.ledger.balance(empire), "closing", "the empire is disbanded")
        text = f"{empire} is disbanded. Its fleets are gone, and its worlds are neutral."
        ctx.tell(text, EVERYBODY, News.SEAT, empire=empire)


def _objection(war: War, centre: Hex) -> str | None:
    """It goes on new ground, or exactly where a disbanded empire's territory lies untouched."""
    hexes, state = set(territory(centre)), war.state
    if len(hexes) < len(territory(hex_at(RADIUS, RADIUS))):
        return "would run off the grid"
    if rival := next((each.name for each in state.empires.values() if hexes.intersection(each.territory)), None):
        return f"would overlap that of {rival}"
    worlds = [world for world in state.worlds.values() if world.hex in hexes]
    vacant = any(world.hex == centre and world.kind == "homeworld" for world in worlds)
    if taken := next((world for world in worlds if world.owner or not vacant), None):
        return f"would take in {taken.name}"
    if not {step for hex in hexes for step in neighbours(hex)}.intersection(state.hexes):
        return f"would not touch the map: centres that touch are {TOUCHING} hexes apart"
    return None


def _named_site(war: War, typed: str, problems: Problems) -> Hex | None:
    centre = hex_named(war, typed, problems, off_map=True)
    if centre and (objection := _objection(war, centre)):
        free = min(_sites(war), key=lambda each: distance(each, centre), default=None)
        problems.add(f"A territory round {centre} {objection}." + (f" The nearest room is at {free}." if free else ""))
        return None
    return centre


def _sites(war: War) -> list[Hex]:
    homes = [world.hex for world in war.state.worlds.values() if world.kind == "homeworld"]
    near = {*homes, *(hex for home in homes for hex in ring(home, TOUCHING))}
    return [hex for hex in sorted(near) if not _objection(war, hex)]


def _fair_site(war: War, name: str, ctx: Context, problems: Problems) -> Hex | None:
    """A vacated territory, or else the place that is nearest to everybody, so that it is no one rival's burden."""
    homes = [each.territory[0] for each in war.state.empires.values() if each.territory and not each.fallen]

    def remoteness(hex: Hex) -> tuple[bool, int]:
        return war.world_at(hex) is None, sum(distance(hex, home) ** 2 for home in homes)

    if not (sites := _sites(war)):
        problems.add("The map has no room at its edge for another territory.")
        return None
    least = min(map(remoteness, sites))
    return ctx.dice.draw(f"site/{name}", (hex for hex in sites if remoteness(hex) == least))[0]


def _settle(war: War, name: str, centre: Hex, ctx: Context) -> World:
    """Its worlds, with the usual yards. It gives the homeworld."""
    worlds, kinds, dice = war.state.worlds, war.tables.conquest.worlds, ctx.dice.aside(f"newcomer/{name}")
    if war.world_at(centre) is None:
        stems, (across, down) = world_names(war.tables, dice) or [name], axial(centre)
        stems.sort(key=lambda stem: match(stem, worlds) is not None)
        for number, (kind, step) in enumerate(world_pattern(war.tables, dice)):
            called = unused(stems[number % len(stems)], worlds, bare=True)
            hex = from_axial(across + step[0], down + step[1]) or centre
            worlds[called] = World(called, hex, kind, kinds[kind].production)
    own = sorted((w for w in worlds.values() if distance(w.hex, centre) <= RADIUS), key=lambda w: w.hex != centre)
    for world in own:
        yard = war.usual_yard(world)
        worlds[world.name] = World(
            world.name, world.hex, world.kind, world.production, name, name, yard, character=world.character
        )
    return worlds[own[0].name]


def _muster(war: War, home: World, name: str, points: int, marines: int) -> None:
    """From the book designs, and not after any rival's fleet, which is its secret."""
    warships, transports = warships_and_transports(war, name)
    hulls = _largest_first(transports, points * TRANSPORT_PERCENT // 100)
    hulls += _largest_first(warships, points - sum(each.points for each in hulls))
    if hulls:
        fleet = war.new_fleet(name, f"{name[:60]} Main Fleet", home.hex)
        for design in hulls:
            called = war.name_for(name, design, None, [each.name for each in fleet.ships])
            fleet.ships.append(Ship(war.new_id(name), called, design.name))
        marines -= war.embark(fleet, marines)
    home.marines = marines


def _largest_first(designs: list[Design], points: int) -> list[Design]:
    hulls: list[Design] = []
    for design in sorted(designs, key=lambda each: -each.points):
        count, points = divmod(points, design.points) if design.points else (0, points)
        hulls += [design] * count
    return hulls
