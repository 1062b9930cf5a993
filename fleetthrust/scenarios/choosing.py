"""Which scenarios fit a battle, and the draw among them."""

from fractions import Fraction

from fleetthrust.core.dice import Dice
from fleetthrust.scenarios.casting import Cast, cast_if_it_fits, line_up
from fleetthrust.scenarios.placeholders import filled
from fleetthrust.scenarios.situation import Situation
from fleetthrust.scenarios.tables import ScenarioTables
from fleetthrust.scenarios.wording import battle_words


def casts(situation: Situation, tables: ScenarioTables) -> dict[str, Cast]:
    """By scenario. Where none fits, the last resort is played as it stands."""
    lineup, scenarios = line_up(situation, tables.weighing), tables.of(situation.kind)
    tried = {id: cast_if_it_fits(each, situation, lineup, tables.weighing) for id, each in scenarios.items()}
    found = {id: cast for id, cast in tried.items() if cast}
    resort = tables.common(situation.kind).last_resort
    return found or {
        resort: Cast(scenarios[resort], [*lineup.principals, *lineup.others], lineup.short, tables.weighing)
    }


def fitting(situation: Situation, tables: ScenarioTables) -> dict[str, str]:
    """Titles, by id. There is always one."""
    return {
        id: filled(cast.scenario.title, battle_words(situation, cast, tables.weighing))
        for id, cast in casts(situation, tables).items()
    }


def choose(situation: Situation, tables: ScenarioTables, dice: Dice) -> str:
    """One that opens close, if any does; and of those, one that the fewest of the sides have lately played."""
    found, even = casts(situation, tables), Fraction(tables.weighing.even_percent, 100)
    faults = {
        id: (cast.opening_odds > even, sum(id in force.recent for force in situation.forces))
        for id, cast in found.items()
    }
    best = min(faults.values())
    hat = [id for id in sorted(found) if faults[id] == best for _ in range(found[id].scenario.chances or 1)]
    return hat[dice.roll(f"{situation.battle}/scenario", len(hat)) - 1]
