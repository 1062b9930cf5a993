"""Stores a small campaign of each rule set in this version's format, for every later version to open."""

import argparse
import json
import lzma
import sys
import tempfile
from dataclasses import asdict
from pathlib import Path

from fleetthrust.rulesets import RULE_SETS
from ftbridge import Refused
from ftbridge.store import FILE_NAME, FORMAT, Store
from tests.playing import hand_in_orders, play_to_a_battle, sample_of

HERE = Path(__file__).parent
STORE, EXPORT, SHOWN = f"{FILE_NAME}.xz", "export.toml.xz", "shown.json"
SEEDS = 6


def shown(campaign):
    """What scripts can see of it."""
    seen = {
        "status": campaign.status().data,
        "ledger": [asdict(line) for line in campaign.ledger()],
        "history": [asdict(line) for line in campaign.history()],
        "settings": {each["name"]: each["value"] for each in campaign.rules().data["settings"]},
        "handed_in": [answer.orders for answer in campaign._now.game.answers],
    }
    return json.loads(json.dumps(seen))


def make(folder, rules):
    with tempfile.TemporaryDirectory() as scratch:
        tries = [_played(rules, Path(scratch) / str(n), f"stored-{n}") for n in range(SEEDS)]
        campaign = min(tries, key=lambda each: (each.winners is not None, not each.pending, each.step))
        files = {
            STORE: lzma.compress((campaign.folder / FILE_NAME).read_bytes()),
            EXPORT: lzma.compress(campaign.export().encode()),
            SHOWN: _a_line_each(shown(campaign)).encode(),
        }
        print(f"{rules}: turn {campaign.turn_number}, {campaign.step} steps, pending {campaign.pending or 'nothing'}")
    folder.mkdir(parents=True)
    for name, data in files.items():
        (folder / name).write_bytes(data)


def _played(rules, folder, seed):
    campaign = sample_of(rules, folder, seed)
    hand_in_orders(campaign)
    campaign.autoplay(2)
    for amount, reason in ((7, "A gift from Fire & Fury <II>"), (500, "A slip")):
        campaign.adjust("money", {"empire": campaign.players[0], "amount": amount}, reason)
    campaign.undo()
    _change_a_figure(campaign)
    if play_to_a_battle(campaign, most_turns=40):
        campaign.turn(carry=True, absent="auto")
        if not campaign.pending:
            campaign.undo()
    if campaign.waiting:
        hand_in_orders(campaign)
    return campaign


def _change_a_figure(campaign):
    with Store.reading(campaign.folder) as store:
        tables = store.rulebook(store.last()).tables
    for name, value in _figures(tables):
        try:
            return campaign.set_rule(name, str(value + 1))
        except Refused:
            continue
    raise AssertionError("no figure could be changed")


def _figures(table, above=""):
    for key, value in table.items():
        if isinstance(value, dict):
            yield from _figures(value, f"{above}{key}.")
        elif type(value) is int:
            yield above + key, value


def _a_line_each(seen):
    return "{\n" + ",\n".join(f"{json.dumps(key)}: {json.dumps(value)}" for key, value in seen.items()) + "\n}\n"


def main(words=None):
    parser = argparse.ArgumentParser(prog="python -m tests.stored.make", description=__doc__)
    parser.add_argument("folder", nargs="?", type=Path, default=HERE / f"format-{FORMAT}")
    folder = parser.parse_args(words).folder
    if not (missing := [rules for rules in RULE_SETS if not (folder / rules).exists()]):
        sys.exit(f"{folder} already holds every rule set. A stored campaign is never made again.")
    for rules in missing:
        make(folder / rules, rules)


if __name__ == "__main__":
    main()
