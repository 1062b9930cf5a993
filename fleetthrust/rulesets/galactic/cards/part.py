"""The cards themselves, and which of them answers each decision."""

from collections.abc import Iterable

from fleetthrust.core.ledger import unspent
from fleetthrust.core.output.cards import Action, Card, offered
from fleetthrust.core.output.wording import counted, listed
from fleetthrust.core.ruleset import ORDERS, Ask, Cards, View
from fleetthrust.rulesets.galactic import roster
from fleetthrust.rulesets.galactic.cards import battle, council, forces, systems
from fleetthrust.rulesets.galactic.combat.rounds import ROUND
from fleetthrust.rulesets.galactic.economy import income
from fleetthrust.rulesets.galactic.reports.chart import HYPERSPACE, charted
from fleetthrust.rulesets.galactic.reports.status import system_facts
from fleetthrust.rulesets.galactic.state import Force, Galaxy, Planet
from fleetthrust.rulesets.galactic.war import WEEK, War

_ZONES = {"orbit": "In orbit", "deep-space": "In deep space", "ground": "On the ground"}


class GalacticCards(Cards[Galaxy]):
    def cards(self, view: View[Galaxy]) -> list[Card]:
        war, team = self.rules.war(view.state), view.viewer or ""
        groups = sorted(war.groups(team), key=lambda each: (each.zone == "ground", each.kind != "fleet"))
        planets = sorted(charted(war), key=lambda each: each.owner != team)
        return [
            *(_force_card(war, each) for each in groups),
            *(_system_card(war, each) for each in planets),
            _team_card(war, team, unspent(view.balances, team)),
        ]

    def actions(self, view: View[Galaxy], ask: Ask, card: Card) -> list[Action]:
        return offered(_actions(self.rules.war(view.state), ask, card, unspent(view.balances, ask.empire)))


def _actions(war: War, ask: Ask, card: Card, money: int) -> Iterable[Action]:
    if card.kind == "empire":
        return council.team_actions(war, ask)
    if card.kind == "world":
        planet = war.state.planets[card.name]
        return systems.system_actions(war, ask.empire, planet, money) if ask.name == ORDERS else ()
    force = next(each for each in war.groups(ask.empire) if each.name == card.name)
    if ask.name == ROUND:
        return battle.round_actions(war, force)
    return forces.force_actions(war, force) if ask.name == ORDERS else ()


def _force_card(war: War, force: Force) -> Card:
    craft, pools = roster.craft_of(war, force), roster.spare(war, [force])
    designs = [each.design for each in craft]
    people = {who: count for who in roster.PEOPLE if (count := roster.count_in(pools, who))}
    facts = [
        ("Units", listed(counted(designs.count(each), each) for each in dict.fromkeys(designs))),
        ("Action points", str(roster.action_points(war, force))),
        ("Leaders", listed(leader.name for each in craft for leader in roster.leaders_on(war, each))),
        ("People" if force.zone == "ground" else "Passengers", forces.people_in_words(people)),
        ("Short of crew", listed(each.name for each in craft if roster.short_of(war, each))),
        ("Damaged", listed(each.name for each in craft if each.damage)),
    ]
    if voyage := force.voyage:
        standing = f"Bound for {voyage.to}, due at hour {voyage.arrives}"
    else:
        standing = f"{_ZONES[force.zone]} at {force.planet}" + (", in battle" if roster.engaged(war, force) else "")
    return Card(
        "army" if force.zone == "ground" else "force",
        force.name,
        "Defence fleet" if force.kind == "defence" else force.kind.capitalize(),
        force.planet or HYPERSPACE,
        force.team,
        [each for each in facts if each[1]],
        standing,
        [each.name for each in craft],
    )


def _system_card(war: War, planet: Planet) -> Card:
    known = system_facts(war, planet)
    facts = [
        ("Held by", planet.owner or "Nobody"),
        ("Strategic value", f"{known['sv']} of {known['full_sv']}"),
        ("Income", f"{known['gc']:,} GC a week"),
        ("Centres", listed(planet.centres)),
        ("Notes", listed(known["notes"])),
    ]
    return Card("world", planet.name, "System", planet.name, planet.owner, [each for each in facts if each[1]])


def _team_card(war: War, team: str, money: int) -> Card:
    hour, own = war.state.hour, war.state.teams[team]
    facts = [
        ("Money", f"{money:,} GC"),
        ("Income", f"{income.total_income(war, team):,} GC a week"),
        ("Next day for building", "Today" if war.is_action_day else f"Hour {hour - hour % WEEK + WEEK}"),
        ("Units", f"{roster.unit_count(war, team):,}, of {war.unit_limit(team):,} allowed"),
        ("Targets", listed(own.targets)),
        ("Leaders", listed(f"{each.name} ({each.kind})" for each in war.leaders(team))),
        ("Spoils to pick", str(own.spoils_due or "")),
    ]
    return Card("empire", team, "Team", owner=team, facts=[each for each in facts if each[1]])
