"""A battle, told for the book."""

from collections.abc import Sequence
from dataclasses import dataclass

from fleetthrust.core.output.wording import counted, listed
from fleetthrust.story.battles import Fought, FoughtSide, Loss


@dataclass
class Account:
    id: str
    name: str
    when: str
    victor: str | None
    text: str
    losses: dict[str, str]  # by empire
    dispatches: Sequence[tuple[str, str]]  # the empire, and its player's words


def account_of(battle: Fought, when: str, dispatches: Sequence[tuple[str, str]]) -> Account:
    sentences = [f"{result_of(battle, forces=True)}."]
    sentences += [f"{listed(each.empires)} carried out the mission." for each in battle.missions if each.achieved]
    if battle.side_game:
        sentences.append("It was a side game, and no ship of the fleets came to harm.")
    lost: dict[str, list[str]] = {}
    for loss in () if battle.side_game else battle.losses:
        lost.setdefault(loss.unit.empire, []).append(_loss(loss))
    losses = {empire: listed(units) for empire, units in lost.items()}
    return Account(battle.id, battle.title, when, battle.held_by, " ".join(sentences), losses, dispatches)


def result_of(battle: Fought, *, forces: bool = False) -> str:
    """`Red defeated Blue`."""
    sides = {side.empires[0]: listed(side.empires) + _force(side) * forces for side in battle.sides}
    if not battle.victors:
        return f"{listed(sides.values())} fought, and nobody held the field"
    victors = sides.pop(battle.victors[0])
    return f"{victors} {'overran' if battle.overrun else 'defeated'} {listed(sides.values())}"


def _force(side: FoughtSide) -> str:
    kinds = [each.kind for each in side.units]
    return f" ({listed(counted(kinds.count(kind), kind) for kind in dict.fromkeys(kinds))})" if kinds else ""


def _loss(loss: Loss) -> str:
    unit = loss.unit
    facts = [unit.design] if unit.design.casefold() not in unit.name.casefold() else []
    if loss.captor or loss.credit:
        facts.append(loss.fate if loss.captor or not loss.credit else f"to {loss.credit.name}")
    return f"{unit.name} ({', '.join(facts)})" if facts else unit.name
