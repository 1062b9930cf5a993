"""A player's collection of models, and how much of it their forces take."""

from collections import Counter

from fleetthrust.core.output.wording import counted, listed
from fleetthrust.rulesets.fleet_thrust.economy.works.sites import papers_of
from fleetthrust.rulesets.fleet_thrust.war import War


def kind_of(war: War, model: str) -> str:
    return war.elements[model].kind if model in war.elements else "ship"


def kinds_listed(war: War, empire: str) -> set[str]:
    """Of ships, vehicles and teams. Nothing is known of the models of a kind that its player has not listed."""
    return {kind_of(war, model) for model in war.empires[empire].models}


def old_owner(war: War, empire: str, ship_id: str) -> str | None:
    """The player whose model a prize is. A ship's id names its builder."""
    builder = war.empires.get(ship_id.partition("/")[0])
    return builder.name if builder and builder.player and builder.name != empire else None


def models_for(war: War, design: str) -> Counter[str]:
    """For one ship, or for one brigade at full strength."""
    if design in war.designs:
        return Counter([design])
    return Counter(name for platoon in war.brigade_types[design].platoons for name in platoon.elements)


def _in_use(war: War, empire: str) -> Counter[str]:
    """A refit counts as the class that it will be, and a prize not at all."""
    colonies = war.colonies_of(empire)
    ships = [ship for ship, _ in war.ships_of(empire)] + [each.ship for c in colonies for each in c.works.stored]
    units = {ship.id: ship.design for ship in ships}
    units |= {slip.id: slip.design for colony in colonies for slip in colony.slips}
    units |= {work.subject: work.design for work in papers_of(war, empire).projects if work.design}
    prizes = {ship.id for ship in ships if old_owner(war, empire, ship.id)}
    designs = [design for id, design in units.items() if id not in prizes]
    designs += [brigade.design for brigade in war.brigades_of(empire)]
    return sum((models_for(war, design) for design in designs), Counter[str]())


def shortage(war: War, empire: str, design: str, count: int = 1, besides: Counter[str] | None = None) -> str | None:
    """The models that these would lack, if the classes `besides` are built as well."""
    if not (kinds := kinds_listed(war, empire)):
        return None
    wanted, owned = _in_use(war, empire), war.empires[empire].models
    for each in (Counter({design: count}) + (besides or Counter())).elements():
        wanted += models_for(war, each)
    short = [each for each in models_for(war, design) if kind_of(war, each) in kinds]
    if not (short := [each for each in short if wanted[each] > owned.get(each, 0)]):
        return None
    if design in war.designs:
        has = counted(owned.get(design, 0), "miniature")
        return f"This makes {wanted[design]} of the {design} class, and {empire} has {has} of it."
    lacks = listed(f"{wanted[each] - owned.get(each, 0)} x {each}" for each in short)
    return f"This leaves {empire} short of miniatures, by {lacks}."
