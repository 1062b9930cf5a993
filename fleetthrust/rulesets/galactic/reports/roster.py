"""A team's forces, with the craft that are laid up or in a hold and so come to no battle."""

from fleetthrust.core.battle.model import Track, Unit
from fleetthrust.core.output.roster import Formation, Roster
from fleetthrust.rulesets.galactic.reports.status import notes
from fleetthrust.rulesets.galactic.roster import craft_of, design_of, in_words, rating
from fleetthrust.rulesets.galactic.state import Craft, Force
from fleetthrust.rulesets.galactic.war import War


def roster(war: War, team: str) -> Roster:
    return Roster([_formation(war, each) for each in war.groups(team)])


def _formation(war: War, force: Force) -> Formation:
    place = f"bound for {force.voyage.to}" if force.voyage else f"{force.planet}, {force.zone}"
    on_foot = [f"On foot: {in_words(force.people)}."] * bool(force.people)
    return Formation(force.name, place, [_unit(war, each) for each in craft_of(war, force)], on_foot)


def _unit(war: War, craft: Craft) -> Unit:
    design, its = design_of(war, craft), rating(war, craft)
    facts: dict[str, str | int] = {"UCR": its.ucr, "guns": design.guns, "DMG": its.dmg, "AP": its.ap}
    hull = Track("hull", its.dur, craft.damage)
    return Unit(
        craft.id, "ship", craft.name, craft.team, "", craft.design, design.cost, [hull], facts, notes(war, craft)
    )
