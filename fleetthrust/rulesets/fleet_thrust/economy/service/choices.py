"""The duties and postings that an empire could order now."""

from collections.abc import Iterator

from fleetthrust.core.ruleset import Choice
from fleetthrust.rulesets.fleet_thrust.economy.service import duties, officers, postings
from fleetthrust.rulesets.fleet_thrust.state import Empire
from fleetthrust.rulesets.fleet_thrust.war import War

ABOUT = {
    "patrol": "Hunt the raiders seen in the squadron's system, as idle warships do unless told to hold.",
    "train": "Halt a squadron to train its crews. One that stays in a system trains even without this order.",
    "assign": "Give an officer a command in the same system. A first posting makes an admiral or a general for good.",
}


def service_choices(war: War, empire: Empire) -> Iterator[Choice]:
    frozen = war.frozen()
    squadrons = [each for each in war.squadrons_of(empire.name) if each.hex not in frozen]
    for duty in duties.DUTIES:
        others = (each for each in squadrons if empire.service.duties.get(each.id) != duty)
        if able := [each.name for each in others if not duties.duty_fault(war, each, duty)]:
            yield Choice(duty, ABOUT[duty], {"unit": able[0]}, {"unit": able})
    units = [each for each in officers.commands_of(war, empire.name) if officers.hex_of(war, each) not in frozen]
    pairs = [(a, b) for a in empire.service.officers for b in units if not postings.posting_fault(war, a, b)]
    if pairs:
        officer, unit = min(pairs, key=lambda pair: (bool(pair[0].unit), officers.rating_of(pair[1]) is not None))
        options = {
            "officer": list(dict.fromkeys(each.name for each, _ in pairs)),
            "to": list(dict.fromkeys(each.name for _, each in pairs)),
        }
        yield Choice("assign", ABOUT["assign"], {"officer": officer.name, "to": unit.name}, options)
