"""Plays for a team that is away: it goes for its targets, wherever it is not outmatched."""

from typing import Any

from fleetthrust.core.checked import checked
from fleetthrust.core.ledger import Balances
from fleetthrust.core.problems import Problems
from fleetthrust.core.ruleset import Ask
from fleetthrust.rulesets.galactic import capture, combat, forces, orders, travel
from fleetthrust.rulesets.galactic.force_state import Force
from fleetthrust.rulesets.galactic.forms import Centres, Garrison, Orders, Travel
from fleetthrust.rulesets.galactic.setup import FULL_YARDS
from fleetthrust.rulesets.galactic.state import Planet
from fleetthrust.rulesets.galactic.war import War


def caretaker(war: War, ask: Ask, turn: int, balances: Balances) -> dict[str, Any]:
    team = ask.empire
    if ask.name == "round":
        return combat.round_caretaker(war, team)
    if ask.name != "orders":
        return {}  # the defaults are the best bases, the easiest targets, and credit
    staff, unheard = orders.on_trial(war, team, turn, balances), Problems()
    war = staff.war
    own: dict[str, list[Any]] = {"garrison": [], "centres": [], "move": [], "travel": []}
    for planet in war.systems():
        if not capture.cannot_garrison(war, team, planet):
            own["garrison"].append({"planet": planet.name})
            capture.garrison(staff, Garrison(planet=planet.name), unheard)
        if planet.owner == team and planet.centres_open and not planet.centres and not planet.neutralised:
            own["centres"].append({"planet": planet.name, "centres": FULL_YARDS[: planet.level]})
            capture.choose_centres(staff, checked(Centres, own["centres"][-1]), unheard)
    given = forces.caretaker(war, team, staff.money)
    forces.give_orders(staff, checked(Orders, {"empire": team, **given}), unheard)
    for fleet in travel.fleets(war, team):
        goal = _goal(war, fleet)
        if goal and goal.name != travel.bound_for(fleet):
            own["travel"].append({"fleet": fleet.name, "to": goal.name})
            travel.travel(staff, Travel(fleet=fleet.name, to=goal.name), unheard)
        elif goal and fleet.planet and fleet.zone == "deep-space":
            own["move"].append({"fleet": fleet.name, "zone": "orbit"})
    return given | {key: entries for key, entries in own.items() if entries}


def _goal(war: War, fleet: Force) -> Planet | None:
    """Where it is, if it can meet an attack there; else a target that it can take; else home, for more men."""
    team, rival, planets = war.state.teams[fleet.team], war.rival(fleet.team), war.state.planets
    power, here = forces.action_points(war, fleet), planets[travel.bound_for(fleet) or ""]
    wanted = [planets[name] for name in team.targets if planets[name].owner != team.name]
    wanted = [each for each in wanted if capture.strength(war, each, "orbit").get(rival, 0) < power]
    if not fleet.voyage:
        coming = [each for each in travel.fleets(war, rival) if each.voyage and each.voyage.to == here.name]
        if here.owner == team.name and 0 < sum(forces.action_points(war, each) for each in coming) <= power:
            return here
        if forces.can_garrison(war, team.name, here) and not (here in wanted and not here.neutralised):
            wanted = []
    places = [*sorted(wanted, key=lambda each: each is not here), planets[team.hq or ""]]
    return next((each for each in places if each is here or not travel.barred(war, fleet, each)), None)
