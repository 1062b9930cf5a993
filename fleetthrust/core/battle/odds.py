"""What the dice would likely make of a battle, by running the real resolver many times."""

from collections import Counter
from copy import deepcopy

from fleetthrust.core.battle.model import NOBODY, Fate, Unit
from fleetthrust.core.battle.results import tidied
from fleetthrust.core.dice import Dice
from fleetthrust.core.engine.context import Context
from fleetthrust.core.engine.runner import Runner
from fleetthrust.core.ledger import Ledger
from fleetthrust.core.output.sections import Cell, Description, Facts, Section, Table
from fleetthrust.core.problems import Refused

MOST_RUNS = 100_000
ENDS = ("unhurt", "damaged", "destroyed")


def odds(runner: Runner, battle_id: str, runs: int) -> Description[Facts]:
    """Shares for each squadron or brigade. Its dice are a stream of their own, so they foretell nothing."""
    if not 1 <= runs <= MOST_RUNS:
        raise Refused(f"Give from 1 to {MOST_RUNS:,} runs, not {runs:,}.")
    game, battle = runner.game, runner.battle(battle_id)
    forces: dict[tuple[str, str], list[Unit]] = {}
    for unit in battle.units:
        forces.setdefault((unit.empire, unit.group or unit.name), []).append(unit)
    ends: Counter[tuple[tuple[str, str], str]] = Counter()
    holders: Counter[str] = Counter()
    ledger = Ledger(deepcopy(game.balances), game.turn)
    for run in range(runs):
        ctx = Context(game.turn, Dice(game.seed, game.turn).aside(f"odds/{run}"), ledger, [], lambda: "")
        outcome = tidied(runner.rules.combat.resolve(game.state, battle.id, ctx), battle)
        holders[outcome.held_by or NOBODY] += 1
        ends.update(
            (key, _end([outcome.fates.get(each.id, Fate()) for each in units])) for key, units in forces.items()
        )
    shares = {key: {end: ends[key, end] / runs for end in ENDS} for key in forces}
    held_by = {holder: holders[holder] / runs for holder in (*battle.empires, NOBODY)}
    rows: list[list[Cell]] = [
        [name, empire, *(f"{share:.0%}" for share in each.values())] for (empire, name), each in shares.items()
    ]
    lines = [f"Who holds {battle.place}: {', '.join(f'{holder} {share:.0%}' for holder, share in held_by.items())}."]
    table = Table(["Force", "Empire", *map(str.capitalize, ENDS)], rows)
    units: list[Facts] = [{"name": name, "empire": empire, **each} for (empire, name), each in shares.items()]
    return Description(
        [Section(f"{battle.id} by dice, over {runs:,} runs", lines, table)],
        {"runs": runs, "units": units, "held_by": held_by},
    )


def _end(fates: list[Fate]) -> str:
    lost = [fate.status == "destroyed" or fate.captured_by is not None for fate in fates]
    return "destroyed" if all(lost) else "damaged" if any(lost) or any(fate.marks for fate in fates) else "unhurt"
