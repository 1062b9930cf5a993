"""Checks the store and the books."""

from collections.abc import Iterable, Iterator

from fleetthrust.core.ledger import OUTSIDE, Balances, Posting, balances_of
from ftbridge.commands.change import load
from ftbridge.store import Damaged, Step, Store
from ftbridge.store.copies import conflicted_copies
from ftbridge.store.failures import explained, way_back

_MOST_DAMAGE = 10


def faults_in(store: Store) -> list[str]:
    """Damage to the file, with the way back; what is wrong with the books or the state; and conflicted copies."""
    damage, faults = [], []
    try:
        with explained(store.path, saving=False):
            damage += store.flaws()
            steps = store.steps()
            for step in steps:
                damage += _unreadable(store, step)
            runner = load(store, last := store.last())
            postings = [each for step in store.line(last.number) for each in store.part(step, "postings")]
            faults = faults_in_books(postings, runner.game.balances) + runner.rules.referee.faults(runner.game.state)
    except Damaged as error:
        damage.append(error.fault)
    named = [f"The campaign file is damaged: {fault}." for fault in list(dict.fromkeys(damage))[:_MOST_DAMAGE]]
    return [*named, *faults, way_back(store.path.parent)] if damage else faults + conflicted_copies(store.path.parent)


def _unreadable(store: Store, step: Step) -> Iterator[str]:
    for read in (store.snapshot, store.record, store.rulebook):
        try:
            read(step)
        except Damaged as error:
            yield error.fault


def faults_in_books(postings: Iterable[Posting], balances: Balances) -> list[str]:
    faults, posted = [], balances_of(postings)
    purses = {(empire, purse) for each in (balances, posted) for empire in each for purse in each[empire]}
    for empire, purse in sorted(purses):
        held, due = (each.get(empire, {}).get(purse, 0) for each in (balances, posted))
        whose = "The rest of the galaxy" if empire == OUTSIDE else f"{empire}'s {purse}"
        if held != due:
            faults.append(f"{whose} holds {held:,}, but its postings add up to {due:,}.")
        if held < 0 and empire != OUTSIDE:
            faults.append(f"{whose} is overdrawn, at {held:,}.")
    if total := sum(amount for each in balances.values() for amount in each.values()):
        faults.append(f"The books are out by {total:,}: all the balances together should come to nothing.")
    return faults
