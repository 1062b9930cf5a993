"""Crippled ships leave the squadrons that they would slow, and small squadrons join up."""

from dataclasses import replace

from fleetthrust.core.engine.caretaker_draft import CaretakerDraft
from fleetthrust.core.forms.names import unused
from fleetthrust.rulesets.fleet_thrust.caretaker.repairs import is_lame, yard_needed
from fleetthrust.rulesets.fleet_thrust.caretaker.roles import role_of
from fleetthrust.rulesets.fleet_thrust.setup.forces import squadron_fault
from fleetthrust.rulesets.fleet_thrust.war import War
from fleetthrust.ships import squadron as fleet
from fleetthrust.ships.squadron import Squadron
from fleetthrust.space.hexes import Hex

MOST_NAMED = 200  # ships in one transfer


def regroup(war: War, empire: str, busy: set[str], draft: CaretakerDraft) -> War:
    """`war` is the caretaker's own copy. Its squadrons are replaced, never changed, as the view shares them."""
    frozen, names = war.frozen(), war.names_of(empire)
    laden = {brigade.aboard for brigade in war.brigades.values()}
    fit: dict[Hex, list[Squadron]] = {}
    for squadron in war.squadrons_of(empire):
        if squadron.hex in frozen or squadron.id in busy:
            continue
        if yard_needed(war, squadron):
            _drop_cripples(war, squadron, squadron.id in laden, names, draft)
        elif war.speed(squadron) and role_of(war, squadron) == "warships":
            fit.setdefault(squadron.hex, []).append(squadron)
    for squadrons in fit.values():
        _merge(war, squadrons, draft)
    return war


def _drop_cripples(war: War, squadron: Squadron, laden: bool, names: list[str], draft: CaretakerDraft) -> None:
    """Troops stay with the squadron, and so must the ships that carry them."""
    lame = [
        ship for ship in squadron.ships if is_lame(war, ship) and not (laden and war.designs[ship.design].troop_space)
    ]
    rest = replace(squadron, ships=[ship for ship in squadron.ships if ship not in lame])
    if not (rest.ships and 0 < len(lame) <= MOST_NAMED):
        return
    names.append(name := unused(f"{lame[0].name[:60]} Detachment", names, bare=True))
    draft.add("transfer", {"ships": [ship.name for ship in lame], "to": name})
    detached = replace(squadron, id=f"{squadron.id}/{name}", name=name, ships=lame, admiral=None)
    war.squadrons.update({rest.id: rest, detached.id: detached})


def _merge(war: War, squadrons: list[Squadron], draft: CaretakerDraft) -> None:
    """No squadron is slowed, and no admiral loses a command."""
    squadrons.sort(key=lambda each: (each.admiral is None, -each.strength))
    while squadrons:
        into, joined = squadrons.pop(0), list[str]()
        for other in [each for each in squadrons if each.admiral is None and each.in_supply == into.in_supply]:
            if len(joined) < MOST_NAMED and not squadron_fault(war, into.name, into.ships + other.ships):
                if war.speed(other) < war.speed(into) or _has_ftl(war, other) != _has_ftl(war, into):
                    continue
                into = war.squadrons[into.id] = replace(into, ships=into.ships + other.ships)
                squadrons.remove(war.squadrons.pop(other.id))
                joined.append(other.name)
        if joined:
            draft.add("transfer", {"ships": joined, "to": into.name})


def _has_ftl(war: War, squadron: Squadron) -> bool:
    return fleet.all_ftl(squadron, war.designs)
