"""What the referee may choose among in an adjustment."""

from fleetthrust.core.colours import NAMED
from fleetthrust.core.engine.runner import Runner
from fleetthrust.core.output.pickers import Pickers, among


def pickers(runner: Runner, what: str, subject: str) -> Pickers:
    if what in runner.rules.adjustment_forms:
        return runner.rules.referee.pickers(runner.game.state, what, subject)
    return {"empire": among(runner.empires), "colour": among(sorted(NAMED))}
