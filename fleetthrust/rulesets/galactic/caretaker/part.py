"""Plays a team: it races for a win where it is quicker, stands in the rival's way where it is not, and rebuilds."""

from typing import Any

from fleetthrust.core.dice import Dice
from fleetthrust.core.problems import Problems
from fleetthrust.core.ruleset import Ask, Caretaker, View
from fleetthrust.rulesets.galactic import roster, series
from fleetthrust.rulesets.galactic.caretaker import spending
from fleetthrust.rulesets.galactic.caretaker.enemy import Estimates
from fleetthrust.rulesets.galactic.caretaker.fleets import FleetPlanner
from fleetthrust.rulesets.galactic.caretaker.tried_orders import TriedOrders
from fleetthrust.rulesets.galactic.combat import invasion, rounds
from fleetthrust.rulesets.galactic.economy import building
from fleetthrust.rulesets.galactic.orders import carry_out
from fleetthrust.rulesets.galactic.orders.form import FULL_YARDS
from fleetthrust.rulesets.galactic.state import Force, Galaxy, Planet
from fleetthrust.rulesets.galactic.war import War

LOSING = 3  # round by round, it withdraws from an enemy this many times as strong
TARGETS_CONSIDERED = 3


class GalacticCaretaker(Caretaker[Galaxy]):
    def orders(self, view: View[Galaxy], ask: Ask, dice: Dice) -> dict[str, Any]:
        war, team = self.rules.war(view.state), ask.empire
        match ask.name:
            case "round":
                return rounds.round_caretaker(war, team, LOSING)
            case "spoils":
                return _spoils(war, team)
            case "targets":
                easiest = [each.name for each in series.possible_targets(war, team)[:TARGETS_CONSIDERED]]
                return dict(zip(("primary", "secondary"), dice.draw(f"targets/{team}", easiest), strict=False))
            case "orders":
                return _at_war(TriedOrders(carry_out.on_trial(war, team, view.turn, view.balances)), dice)
        return {}  # the default bases are the best


def _spoils(war: War, team: str) -> dict[str, Any]:
    """A battery for each of its next bases, and then recruits."""
    armed = {
        war.forces.groups[each.force].planet
        for each in roster.team_craft(war, team)
        if roster.design_of(war, each).kind == "emplacement"
    }
    bases = [each.name for each in series.possible_bases(war, team)[:2] if each.ground and each.name not in armed]
    due = war.state.teams[team].spoils_due
    picks = [{"spoil": "defence", "planet": name} for name in bases] + [{"spoil": "recruits"}] * due
    return {"spoils": picks[:due]}


def _at_war(draft: TriedOrders, dice: Dice) -> dict[str, Any]:
    war, team = draft.war, draft.empire
    _govern(draft)
    building.keep_to_limit(draft.command, [], Problems())
    if war.is_action_day:
        spending.spend(draft)
    spending.commission(draft)
    spending.close_ranks(draft)
    spending.post_captains(draft)
    estimates = Estimates(war)
    planner = FleetPlanner(estimates, team, dice)
    goals = planner.decide()
    _handle_troops(draft, estimates, goals)
    carry_out.put_in_order(draft.command)
    _set_out(draft, goals, planner.together)
    return draft.orders


def _govern(draft: TriedOrders) -> None:
    war, team = draft.war, draft.empire
    for planet in war.systems():
        if not invasion.cannot_garrison(war, team, planet):
            troops = roster.count_in(roster.spare(war, war.groups(team, planet.name, "ground")), "infantry")
            coveted = planet.name in war.state.teams[war.rival(team)].targets
            draft.give("garrison", {"planet": planet.name, "infantry": max(1, troops // 4 * coveted)})
    can_muster = any({"shipyard", "academy"} <= set(each.centres) for each in war.holdings(team))
    for planet in war.holdings(team):
        needed = not can_muster and planet.name == war.state.teams[team].hq
        if planet.centres_open and (needed or not planet.centres):
            draft.give("centres", {"planet": planet.name, "centres": FULL_YARDS[: planet.level]})


def _handle_troops(draft: TriedOrders, estimates: Estimates, goals: list[tuple[Force, Planet]]) -> None:
    war, team = draft.war, draft.empire
    in_orbit = [(fleet, goal) for fleet, goal in goals if fleet.planet and fleet.zone == "orbit"]
    invading = [fleet for fleet, goal in in_orbit if goal.name == fleet.planet and estimates.worth_landing(fleet, goal)]
    for fleet, _ in in_orbit:
        if all(each.planet != fleet.planet for each in invading):
            draft.give("embark", fleet.name)
    for fleet, _ in in_orbit:
        spending.shelter_leaders(draft, fleet)
        if war.state.planets[fleet.planet or ""].owner == team:
            spending.take_on(draft, fleet)
    for fleet in invading:
        draft.give("land", {"fleet": fleet.name})


def _set_out(draft: TriedOrders, goals: list[tuple[Force, Planet]], together: dict[str, int]) -> None:
    for fleet, goal in goals:
        if fleet.planet == goal.name and fleet.zone == "deep-space":
            draft.give("move", {"fleet": fleet.name, "zone": "orbit"})
            draft.orders["wait"] = 1  # troops cannot land in the orders that bring them to orbit
    for guard in draft.war.groups(draft.empire, zone="deep-space"):
        if guard.kind == "defence" and not draft.war.groups(draft.war.rival(draft.empire), guard.planet, "orbit"):
            draft.give("move", {"fleet": guard.name, "zone": "orbit"})
    # A system takes only so many fleets, so one may have to leave before another can be sent there.
    for fleet, goal in goals * 2:
        if fleet.bound_for != goal.name:
            hour = {"arrive": together[fleet.id]} if fleet.id in together else {}
            draft.give("travel", {"fleet": fleet.name, "to": goal.name, **hour})
