"""`designs import --replace` and `designs retire`."""

from collections.abc import Mapping, Sequence

from fleetthrust.core.engine import journal
from fleetthrust.core.engine.retiring import RETIRE
from fleetthrust.core.engine.runner import Runner
from fleetthrust.core.forms.names import match, nearest
from fleetthrust.core.output.wording import listed
from fleetthrust.core.problems import Problem, Refused
from fleetthrust.ships.design import NEW_DESIGN
from ftbridge.commands.change import Change, Done
from ftbridge.commands.designs.owning import owners_of


def retire(change: Change, name: str) -> Done:
    if RETIRE not in change.runner.adjustment_forms:
        raise Refused(f"In {change.runner.rules.title} a design cannot be retired. Agree not to build it instead.")
    lines = change.play(journal.Adjust(RETIRE, {"name": name}, "Retired"))
    return Done("Retired 1 design.", lines)


def can_correct(runner: Runner) -> bool:
    form = runner.adjustment_forms.get(NEW_DESIGN)
    return form is not None and "replace" in form.model_fields


def check_can_correct(runner: Runner) -> None:
    if not can_correct(runner):
        retire = " Then stop the old one being built with: designs retire NAME" * (RETIRE in runner.adjustment_forms)
        raise Refused(
            f"In {runner.rules.title} a design cannot be corrected. "
            f"Import the right one under another name, with --name.{retire}"
        )


def check_targets(
    runner: Runner, names: Sequence[str], held: Mapping[str, object], owner: str | None, named: bool
) -> None:
    """Refuses a correction that might fall on the wrong design. `named` is true if the referee gave the name."""
    targets = [found for name in names if (found := match(name, held))]
    if not targets:
        raise Refused(
            Problem(f'The campaign has no design called "{name}" to correct.', nearest=nearest(name, held))
            for name in names
        )
    problems = []
    for name in dict.fromkeys(targets):
        owners = owners_of(runner, name)
        namesakes = [each for each in held if each.startswith(f"{name} (") and not match(each, names)]
        if owner and owners and owner not in owners:
            problems.append(f"The {name} class belongs to {listed(owners)}, not to {owner}.")
        elif namesakes and not (named or owner in owners):
            problems.append(f"The file's {name} might be the campaign's {listed([name, *namesakes], 'or')}.")
    if problems:
        raise Refused(Problem(f"{each} Say which design to correct with --only and --name.") for each in problems)
