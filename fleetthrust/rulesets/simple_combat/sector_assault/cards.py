"""What a player taps in the sector: forces, yards and systems."""

from collections.abc import Iterator

from fleetthrust.core.output.cards import Action, Card, Option, Pick
from fleetthrust.core.output.wording import counted
from fleetthrust.core.ruleset import View
from fleetthrust.rulesets.simple_combat.cards import FightingCards, ship_facts, ship_option
from fleetthrust.rulesets.simple_combat.sector_assault.state import Sector
from fleetthrust.rulesets.simple_combat.sector_assault.war import War


class AssaultCards(FightingCards[Sector]):
    def on_the_map(self, view: View[Sector], power: str) -> Iterator[Card]:
        war: War = self.rules.war(view.state)
        spaces = range(len(war.state.spaces))
        yield from (_force_card(war, power, at) for at in spaces if war.ships(power, at))
        for yard in war.yards(power):
            left = war.table.ship_turns - (yard.work or 0)
            standing = "Idle" if yard.work is None else f"Building ships: the next in {counted(left, 'day')}"
            facts = [("Damage", f"{yard.damage} of {yard.hull}")]
            yield Card("yard", yard.name, "Shipyard", war.place(yard.at), power, facts, standing)
        yield from (_system_card(war, power, at) for at in war.systems)

    def power_facts(self, view: View[Sector], power: str) -> list[tuple[str, str]]:
        war: War = self.rules.war(view.state)
        return [
            ("Systems", f"{len(war.held(power))} of {len(war.systems)}"),
            ("Points", f"{war.score(power)} of {war.table.points_to_win}"),
        ]

    def turn_actions(self, view: View[Sector], power: str, card: Card) -> Iterator[Action]:
        war: War = self.rules.war(view.state)
        at = [each.name for each in war.state.spaces].index(card.place)
        if card.kind == "force":
            yield from _moves(war, power, at)
            yield from _repairs(war, power, at)
        elif card.kind == "world":
            near = [each for each in war.beside(at) if war.ships(power, each) and war.may_leave(power, each)]
            forces = [Option(name := war.force_name(each), note=_ships(war, power, each), place=name) for each in near]
            yield Action("move", "Send a force here", {"to": card.place}, [Pick("unit", "Force", "one", forces)])
        if card.kind != "yard" and war.may_build_yard(power, at):
            table = war.table
            about = f"{counted(table.yard_builders, 'ship')} must stay for {counted(table.yard_turns, 'day')}."
            yield Action(
                "build", "Build a shipyard", {"at": card.place}, help=f"{about} It then builds ships for free."
            )
        if card.kind != "force" and war.is_at_work(power, at):
            about = "The work so far is lost, but an idle place draws no attack."
            yield Action("idle", "Stop the work", {"at": card.place}, help=about)
        elif card.kind != "force" and war.yards(power, at):
            about = f"It launches one every {counted(war.table.ship_turns, 'day')}."
            yield Action("resume", "Build ships again", {"at": card.place}, help=about)


def _ships(war: War, power: str, at: int) -> str:
    return counted(len(war.ships(power, at)), "ship")


def _force_card(war: War, power: str, at: int) -> Card:
    ships, place, site = war.ships(power, at), war.place(at), war.state.spaces[at].site
    standing = f"Staying at {place}"
    if not war.may_leave(power, at):
        standing = f"It must fight for {place} today, and can move on tomorrow"
    elif site and site.owner == power:
        standing = f"Building a shipyard at {place}"
    names = [each.name for each in ships]
    return Card("force", war.force_name(at), "Force", place, power, ship_facts(war.combat, ships), standing, names)


def _system_card(war: War, power: str, at: int) -> Card:
    space, enemy = war.state.spaces[at], war.enemy_of(power)
    facts = [("Held by", space.holder or "Nobody")]
    if war.ships(enemy, at):
        facts.append(("Enemy here", _ships(war, enemy, at)))
    if war.has_yard(at):
        facts.append(("Shipyard", "Finished"))
    elif space.site:
        facts.append(("Shipyard", f"{space.site.turns} of {counted(war.table.yard_turns, 'day')} built"))
    return Card("world", space.name, "System", space.name, space.holder, facts)


def _moves(war: War, power: str, at: int) -> Iterator[Action]:
    if not war.may_leave(power, at):
        return
    ships, force = war.ships(power, at), {"unit": war.force_name(at)}
    onward_first = sorted(war.beside(at), key=lambda each: -abs(each - war.state.powers[power].home))
    near = [war.state.spaces[each] for each in onward_first]
    places = [Option(each.name, note=f"held by {each.holder}" if each.holder else "", place=each.name) for each in near]
    to = Pick("to", "To", "place", places)
    yield Action("move", "Move", force, [to], "Ships move one square a day.")
    if len(ships) > 1:
        count = Pick("count", "Ships", "number", default=1, least=1, most=len(ships) - 1)
        yield Action("move", "Move some ships", force, [to, count], "The soundest go, and the rest stay.")
        ship = Pick("unit", "Ship", "one", [ship_option(war.combat, each) for each in ships])
        yield Action("move", "Move one ship", picks=[ship, to])


def _repairs(war: War, power: str, at: int) -> Iterator[Action]:
    damaged = [ship_option(war.combat, each) for each in war.to_repair(power, at)]
    about = f"It takes {counted(war.table.repair_turns, 'day')} here, and may draw an attack."
    if len(damaged) > 1:
        yield Action("repair", "Repair all", {"unit": war.force_name(at)}, help=about)
    yield Action("repair", "Repair a ship", picks=[Pick("unit", "Ship", "one", damaged)], help=about)
