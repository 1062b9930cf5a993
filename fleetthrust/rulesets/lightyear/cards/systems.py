"""A system's card: its colony, what can be built there, and the task forces that could go."""

from collections import Counter
from collections.abc import Iterator

from fleetthrust.core.output.cards import Action, Card, Option, Pick
from fleetthrust.core.output.wording import counted, listed
from fleetthrust.rulesets.lightyear.cards import forces, work
from fleetthrust.rulesets.lightyear.cards.desk import Desk
from fleetthrust.rulesets.lightyear.economy import colonies
from fleetthrust.rulesets.lightyear.economy.ruler import LightYearRuler
from fleetthrust.rulesets.lightyear.orders import openings
from fleetthrust.rulesets.lightyear.state import Project, System


def _projects(desk: Desk, system: System) -> list[Project]:
    """Those in a yard are on its base's card."""
    return [each for each in desk.own.projects if each.at == system.name and not each.base]


def card(desk: Desk, system: System) -> Card:
    war, own, colony, standing = desk.war, desk.own, system.colony, ""
    facts = [("Size", f"{colony.size:,}")] if colony else []
    if colony and colony.owner == own.name and own.player:
        facts.append(("Output", f"{int(LightYearRuler(war, own).output(own.polity, colony.size)):,} a month"))
    here = war.units_at(system.name)
    for owner in dict.fromkeys(each.owner for each in here):
        kinds = Counter(each.kind for each in here if each.owner == owner)
        facts.append((f"{owner} has", listed(counted(count, kind) for kind, count in kinds.items())))
    facts += [(each.slip.name, work.progress(each)) for each in _projects(desk, system)]
    if (paid := own.plans.settling.get(system.name)) is not None:
        standing = (
            f"{'Growing' if colony else 'Being settled'}: {paid:,} of {colonies.price(war, system).amount:,} paid"
        )
    word, owner_of = ("Colony", colony.owner) if colony else ("Empty system", None)
    return Card("world", system.name, word, system.name, owner_of, facts, standing)


def actions(desk: Desk, system: System) -> Iterator[Action]:
    war, own, at = desk.war, desk.own, system.name
    options = [
        Option(each.name, note=forces.trip_note(desk, each, at), place=each.name)
        for each in war.forces_of(own.name)
        if at in openings.in_range(war, each)
    ]
    picks = [Pick("force", "Which task force", "one", options)]
    yield Action("move", "Send a task force here", {"to": at}, picks, "It cannot be turned back on the way.")
    present = [each for each in war.forces_of(own.name) if forces.ends_week_at(war, each) == at]
    for act, (label, about) in forces.ACTS.items():
        able = [Option(each.name) for each in present if act in forces.acts_at(war, each, at)]
        picks = [Pick("force", "Which task force", "one", able)]
        picks += forces.which_base(war, own.name, [at]) if act == "assault" else []
        yield Action("action", label, {"action": act}, picks, about)
    yield from work.colonising(desk, system)
    designs = [each for each in desk.designs if each.kind != "ship" and at in openings.sites(war, own, each)]
    if designs:
        yield work.filling(desk)
    for kind, group in (("grunt", "Raise grunts"), ("base", "Build a base")):
        yield from work.building(desk, [each for each in designs if each.kind == kind], at, group)
    yield from work.in_hand(desk, _projects(desk, system))
    if (paid := own.plans.settling.get(at)) is not None:
        about = f"{work.refund(desk, paid):,} of the {paid:,} paid comes back."
        yield Action("abandon", "Stop work on the colony", {"work": at}, help=about, group=work.IN_HAND)
