"""How a task force, a ship, a base or a grunt fights."""

from collections.abc import Iterator

from fleetthrust.core.output.cards import Action, Option, Pick
from fleetthrust.economy.raiding import may_raid
from fleetthrust.rulesets.lightyear.cards.desk import Desk, unit_options
from fleetthrust.rulesets.lightyear.orders.organising import targets
from fleetthrust.rulesets.lightyear.state import Force, Unit

TACTICS = "Tactics"
ALSO = {"evade": " Tries to avoid battle.", "raid": " Cuts an enemy colony's income, and tries to avoid battle."}
STANDS = "This stands until you change it."


def _factors(desk: Desk, posture: str) -> str:
    table = desk.war.tables.lightyear_game_units.postures[posture]
    return f"Attack {table.attack}%, defence {table.defence}%.{ALSO.get(posture, '')}"


def _posture(desk: Desk, units: list[Unit], *, raiders: bool = False) -> Pick:
    names = ["standard", "attack", "defence", *["evade"] * (units[0].kind == "ship"), *["raid"] * raiders]
    options = [Option(name, name.title(), _factors(desk, name)) for name in names]
    return Pick("posture", "Posture", "one", options, default=units[0].posture if units[0].posture in names else None)


def of_unit(desk: Desk, unit: Unit) -> Action:
    return Action("posture", "Set its posture", {"unit": unit.name}, [_posture(desk, [unit])], STANDS)


def of_force(desk: Desk, force: Force) -> Iterator[Action]:
    ships = desk.war.members(force, "ship")
    trained = [may_raid(each.crew.quality) for each in ships]
    picks = [_posture(desk, ships, raiders=all(trained))]
    yield Action("posture", "Set its posture", {"unit": force.name}, picks, STANDS)
    if len(ships) > 1:
        which = Pick("unit", "Which ship", "one", unit_options(ships))
        picks = [which, _posture(desk, ships, raiders=any(trained))]
        yield Action("posture", "Set one ship's posture", {}, picks, STANDS, TACTICS)
        picks = [which, Pick("target", "The ship that it guards", "one", unit_options(ships))]
        about = "The escort takes the damage meant for the other, until it is destroyed."
        yield Action("posture", "Escort a ship", {"posture": "escort"}, picks, about, TACTICS)
    if hunters := [each for each in ships if each.device("anti-big-ship")]:
        prey = [
            Option(name, each.name, f"{each.design.name} of {each.owner}, at {each.at}")
            for name, each in targets(desk.war, force.owner).items()
        ]
        picks = [Pick("unit", "Which ship", "one", unit_options(hunters)), Pick("target", "Its target", "one", prey)]
        about = f"It strikes at one slower enemy with its anti-big-ship weapon. {_factors(desk, 'target')}"
        yield Action("posture", "Strike at one enemy", {"posture": "target"}, picks, about, TACTICS)
