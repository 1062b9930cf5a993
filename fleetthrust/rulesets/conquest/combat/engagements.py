"""Step 3: who meets whom, what they scan, and which battles their choices bring about."""

from collections.abc import Iterable
from itertools import permutations

from fleetthrust.core.engine.context import Context
from fleetthrust.core.output.events import About, News
from fleetthrust.core.output.wording import counted, listed
from fleetthrust.rulesets.conquest.combat.scanning import scan, scan_words
from fleetthrust.rulesets.conquest.combat.staging import stage
from fleetthrust.rulesets.conquest.movement import owners_by_hex
from fleetthrust.rulesets.conquest.state import Engagement, Fleet, Scenario, World
from fleetthrust.rulesets.conquest.war import War
from fleetthrust.ships.ship import Ship, thrust
from fleetthrust.space.hexes import Hex


def contested(war: War) -> dict[Hex, list[str]]:
    """Each hex where a fleet meets another empire's fleet or world, with the empires there."""
    owners = owners_by_hex(war)
    for world in war.state.worlds.values():
        if world.owner and world.hex in owners:
            owners[world.hex].add(world.owner)
    return {hex: sorted(there) for hex, there in sorted(owners.items()) if len(there) > 1}


def in_contact(war: War, empire: str) -> list[Fleet]:
    """Its fleets that have a choice to make. Bases have none."""
    hexes = contested(war)
    return [fleet for fleet in war.fleets_of(empire) if fleet.hex in hexes and not war.is_base(fleet)]


def tell_contacts(war: War, ctx: Context) -> None:
    for hex, empires in contested(war).items():
        for empire in empires:
            seen = scan_words(scan(war, _ships(fleet for fleet in war.fleets_at(hex) if fleet.owner == empire)))
            others = (each for each in empires if each != empire)
            text = f"Contact at {war.place(hex)}: {empire} has {seen or 'no ships'}."
            ctx.tell(text, others, News.SIGHTING, empire=empire, place=war.place(hex))


def can_fight(war: War, ship: Ship) -> bool:
    """Armed, and with a weapon or a fighter still working."""
    design = war.design(ship)
    weapons = [system.id for system in design.systems if system.anti_ship]
    fighters = len(design.fighters) * design.group_size > sum(ship.fighters_lost.values())
    return fighters or (design.armed and (not weapons or any(each not in ship.systems_out for each in weapons)))


def pursuit(chasers: dict[str, int], runners: dict[str, int]) -> tuple[list[str], list[str]]:
    """From each ship's total, the chasers that join and the runners that are caught. Ties escape."""
    best, slowest = max(chasers.values()), min(runners.values())
    return [id for id, total in chasers.items() if total > slowest], [id for id, n in runners.items() if n < best]


def next_battle(war: War, hex: Hex, ctx: Context) -> None:
    """A hex's battles come one at a time, since each result changes the next: pursuits, fleets, then defences."""
    if any(each.hex == hex for each in war.state.engagements.values()):
        return
    world = war.world_at(hex)
    there = {fleet.owner for fleet in war.fleets_at(hex)} | ({world.owner} if world and world.owner else set())
    attackers = {fleet.owner for fleet in war.fleets_at(hex) if fleet.stance == "attack"}
    by_lot = len(attackers) > 1 or (attackers and len(there) > 2)
    order = ctx.dice.draw(f"{hex}/order of battle", sorted(there)) if by_lot else sorted(there)
    for raises in (_chase, _stand, _second):
        for attacker, other in permutations(order, 2):
            if battle := raises(_Pair(war, hex, attacker, other, ctx)):
                stage(war, battle, ctx.dice)
                return


def call_off(war: War, battle_id: str, ctx: Context) -> None:
    """A battle that was not fought forces no second. The hex's other battles still come."""
    battle = war.state.engagements.pop(battle_id)
    if battle.scenario != "chase":
        for attacker, other in permutations(battle.empires):
            pair = _Pair(war, battle.hex, attacker, other, ctx)
            pair.once(pair.key("second"))
    next_battle(war, battle.hex, ctx)


class _Pair:
    def __init__(self, war: War, hex: Hex, attacker: str, other: str, ctx: Context) -> None:
        self.war, self.hex, self.attacker, self.other, self.ctx = war, hex, attacker, other, ctx
        self.world, self.place, self.both = war.world_at(hex), war.place(hex), [attacker, other]
        self.fleets = [fleet for fleet in war.fleets_at(hex) if not fleet.beaten]

    def mobile(self, empire: str, *stances: str) -> list[Fleet]:
        own = (fleet for fleet in self.fleets if fleet.owner == empire and not self.war.is_base(fleet))
        return [fleet for fleet in own if fleet.stance in stances]

    def attacking(self, empire: str) -> list[Fleet]:
        return [each for each in self.mobile(empire, "attack") if any(can_fight(self.war, s) for s in each.ships)]

    def standing(self, empire: str) -> list[Ship]:
        return _ships(self.mobile(empire, "attack", "loiter"))

    def bases(self) -> list[Ship]:
        return _ships(fleet for fleet in self.fleets if fleet.owner == self.other and self.war.is_base(fleet))

    def defended_world(self) -> World | None:
        return self.world if self.world and self.world.owner == self.other else None

    def key(self, stage: str, *, either_way: bool = False) -> str:
        return "/".join([self.hex, stage, *(sorted(self.both) if either_way else self.both)])

    def once(self, key: str) -> bool:
        """True the first time only."""
        if key in self.war.state.fought:
            return False
        self.war.state.fought.append(key)
        return True

    def fight(self, scenario: Scenario, ships: Iterable[str], words: str) -> Engagement:
        id, empires = self.ctx.new_battle_id(), list(self.both)
        battle = self.war.state.engagements[id] = Engagement(id, self.ctx.turn, self.hex, scenario, empires, [*ships])
        battle.yard = scenario == "assault" and bool((world := self.defended_world()) and world.yard)
        text = f"{id}: {self.attacker} {words} {self.other} at {self.place}."
        self.ctx.tell(text, empires, News.BATTLE, battle=id, empire=self.attacker, other=self.other, place=self.place)
        return battle


def _chase(pair: _Pair) -> Engagement | None:
    chasers, runners = pair.attacking(pair.attacker), pair.mobile(pair.other, "retreat")
    if not (chasers and runners and pair.once(pair.key("chase"))):
        return None
    joined, caught = pursuit(_totals(pair, chasers), _totals(pair, runners))
    if not caught:
        about = About(empire=pair.other, other=pair.attacker, place=pair.place)
        pair.ctx.tell(f"{pair.other} outruns {pair.attacker} at {pair.place}.", pair.both, News.BATTLE, **about)
        return None
    battle = pair.fight("chase", joined + caught, f"catches {counted(len(caught), 'ship')} of")
    battle.delay = pair.ctx.dice.roll(f"{pair.key('chase')}/delay", 3)
    return battle


def _totals(pair: _Pair, fleets: list[Fleet]) -> dict[str, int]:
    totals = {}
    for fleet in fleets:
        die = pair.ctx.dice.roll(f"{pair.key('chase')}/{fleet.id}")
        for ship in fleet.ships:
            most = thrust(ship, pair.war.design(ship))
            totals[ship.id] = die + (most if fleet.thrust is None else min(most, fleet.thrust))
        figures = listed(map(str, sorted({totals[ship.id] for ship in fleet.ships}, reverse=True)))
        text = f"{fleet.owner} rolls {die} in the pursuit, for totals of {figures}."
        pair.ctx.tell(text, pair.both, News.DICE, empire=fleet.owner)
    return totals


def _stand(pair: _Pair) -> Engagement | None:
    if not pair.attacking(pair.attacker):
        return None
    world = pair.defended_world()
    in_orbit = world is not None and not pair.attacking(pair.other)
    enemies = pair.standing(pair.other) + (pair.bases() if in_orbit or world is None else [])
    landing = any(fleet.landing is not None for fleet in pair.mobile(pair.attacker, "attack", "loiter"))
    # Marines are sent to take a yard whole, so an undefended one is fired on only by a raid.
    raid = in_orbit and world is not None and world.yard > 0 and not landing
    if not (enemies or raid) or not pair.once(pair.key("stand", either_way=True)):
        return None
    ships = [ship.id for ship in pair.standing(pair.attacker) + enemies]
    if in_orbit:
        pair.once(pair.key("second"))
    return pair.fight("assault" if in_orbit else "meeting", ships, "attacks")


def _second(pair: _Pair) -> Engagement | None:
    """Working bases that missed the first battle force a second, but only on fleets that ordered attack."""
    invaders = _ships(pair.attacking(pair.attacker))
    first_fought = pair.key("stand", either_way=True) in pair.war.state.fought
    defences = pair.defended_world() and any(can_fight(pair.war, base) for base in pair.bases())
    if not (first_fought and invaders and defences and pair.once(pair.key("second"))):
        return None
    ships = [ship.id for ship in invaders + pair.bases() + pair.standing(pair.other)]
    battle = pair.fight("assault", ships, "must now face the defences of")
    battle.second = True
    return battle


def _ships(fleets: Iterable[Fleet]) -> list[Ship]:
    return [ship for fleet in fleets for ship in fleet.ships]
