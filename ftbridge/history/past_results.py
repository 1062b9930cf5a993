"""What the history holds of one battle's results."""

from dataclasses import replace

from fleetthrust.core.battle.model import Battle, Outcome
from fleetthrust.core.battle.result_words import as_told, in_words
from fleetthrust.core.engine.context import Settled
from ftbridge.result_boxes import forces_digest, missions_digest
from ftbridge.store import Store


def told(store: Store, last: int, settled: Settled) -> list[str]:
    """A result as its players heard it, with what the dice did to the forces left off the table."""
    if settled.whole:
        return in_words(settled.whole, settled.battle)
    step = next(step for step in store.line_back(last) if settled in store.part(step, "settled"))
    return as_told([event.text for event in store.part(step, "events")], settled.outcome, settled.battle)


def ever_settled(store: Store, battle: Battle) -> list[tuple[int, Outcome, bool]]:
    """Each step that settled these forces, even if since amended or undone, with the outcome and whether by dice.

    The missions of another scenario do not carry over.
    """
    forces, missions = forces_digest(battle), missions_digest(battle)

    def fitted(was: Settled) -> Outcome:
        return was.outcome if missions_digest(was.battle) == missions else replace(was.outcome, achieved=[])

    return [
        (step.number, fitted(each), each.by_dice)
        for step in store.steps()
        if step.turn >= battle.turn
        for each in store.part(step, "settled")
        if each.battle.id == battle.id and forces_digest(each.battle) == forces
    ]
