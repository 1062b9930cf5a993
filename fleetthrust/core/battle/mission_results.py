"""Whose missions succeeded: as people give it, and as a result holds it."""

from collections.abc import Collection, Sequence

from fleetthrust.core.battle.model import NOBODY, Battle, Outcome
from fleetthrust.core.battle.plan import Mission
from fleetthrust.core.forms.names import fold, match
from fleetthrust.core.output.wording import listed
from fleetthrust.core.problems import Problems


def missions_of(battle: Battle) -> list[Mission]:
    return battle.plan.missions if battle.plan else []


def with_missions(battle: Battle) -> list[str]:
    """The empires that have one."""
    return with_allies(battle.empires, battle)


def with_allies(empires: Collection[str], battle: Battle) -> list[str]:
    """All who share a mission with these, in the battle's order."""
    shared = (each for each in missions_of(battle) if not set(each.empires).isdisjoint(empires))
    sharing = {empire for each in shared for empire in each.empires}
    return [empire for empire in battle.empires if empire in sharing]


def is_achieved(mission: Mission, outcome: Outcome) -> bool:
    return not set(mission.empires).isdisjoint(outcome.achieved)


def achieved_missions(outcome: Outcome, battle: Battle) -> list[Mission]:
    return [each for each in missions_of(battle) if is_achieved(each, outcome)]


def read_achieved(typed: Sequence[str], battle: Battle, problems: Problems) -> list[str]:
    names = [each for each in typed if fold(each) != NOBODY]
    if names and not missions_of(battle):
        problems.add(f'{battle.id} has a plain set-up, with no missions to achieve. Leave out "achieved".')
        return []
    if names and len(names) < len(typed):
        problems.add(f'Give either "{NOBODY}" or {listed(names)}, not both.')
    found = []
    for name in names:
        if (empire := match(name, battle.empires)) and empire not in with_missions(battle):
            problems.add(f"{empire} has no mission in {battle.id}.")
        elif empire := problems.name(name, with_missions(battle), f"empire with a mission in {battle.id}"):
            found.append(empire)
    return with_allies(found, battle)


def aim_in_words(mission: Mission) -> str:
    return f"{listed(mission.empires)}: {mission.aim}"


def missions_in_words(outcome: Outcome, battle: Battle) -> list[str]:
    if missions_of(battle) and not outcome.achieved:
        return ["No side achieves its mission."]
    return [
        f"Mission {'achieved' if is_achieved(each, outcome) else 'not achieved'} by {aim_in_words(each)}"
        for each in missions_of(battle)
    ]


def none_marked(outcome: Outcome, battle: Battle) -> list[str]:
    """A warning for a result from the table, where they are easily forgotten."""
    if outcome.achieved or not missions_of(battle):
        return []
    aims = " ".join(map(aim_in_words, missions_of(battle)))
    return [f"No mission of {battle.id} is marked as achieved, so nobody wins its reward. {aims}"]
