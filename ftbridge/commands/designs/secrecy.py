"""Who is to know of an imported design. Under fog the referee must say, since what is published stays known."""

from fleetthrust.core.engine.runner import Runner
from fleetthrust.core.problems import Refused, meant


def players(runner: Runner) -> list[str]:
    """The empires that hold designs, which leaves out the likes of pirates."""
    return runner.rules.players(runner.game.state)


def keeper(runner: Runner, typed: str | None, can_keep: bool) -> str | None:
    """The empire that `--for` names."""
    if typed is None:
        return None
    if not can_keep:
        raise Refused(f"In {runner.rules.title} every empire knows every design. Give --public in place of --for.")
    return meant(typed, runner.empires, "empire")


def has_secrets(runner: Runner) -> bool:
    whole = runner.view().state
    return any(runner.view(empire).state != whole for empire in players(runner))


def refuse_under_fog(runner: Runner, can_keep: bool) -> None:
    """For designs that would be published though nobody has asked for that."""
    if has_secrets(runner):
        secret = "--for EMPIRE to keep them that empire's secret, or " * can_keep
        raise Refused(
            "This campaign has fog of war, and every empire would learn these designs. "
            f"Add {secret}--public to let all know them. --book makes them public and free of any design fee."
        )
