"""Checks the store and the books."""

from collections.abc import Iterable

from fleetthrust.core.ledger import OUTSIDE, Balances, Posting, balances_of
from ftbridge.draft import load
from ftbridge.store import Damaged, Store


def faults_in(store: Store) -> list[str]:
    faults = [f"SQLite finds the file damaged: {fault}" for fault in store.integrity()]
    steps = store.steps()
    numbers = {step.number for step in steps}
    faults += [_damage(f"step {number} is missing") for number in range(1, max(numbers)) if number not in numbers]
    for step in steps:
        for read in (store.snapshot, store.record, store.rulebook):
            try:
                read(step)
            except Damaged as damage:
                faults.append(_damage(damage.fault))
    try:
        runner = load(store, steps[-1])
        postings = [each for step in store.line(steps[-1].number) for each in store.part(step, "postings")]
        faults += faults_in_books(postings, runner.game.balances) + runner.rules.faults(runner.game.state)
    except Damaged as damage:
        faults.append(_damage(damage.fault))
    return list(dict.fromkeys(faults))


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


def _damage(fault: str) -> str:
    return f"The campaign file is damaged: {fault}."
