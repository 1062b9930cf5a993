"""Plays any rule set through the campaign's own API."""

import tomllib

import tomli_w

from ftbridge import Campaign, Source
from tests.support import ROOT

SAMPLES = {tomllib.loads(path.read_text("utf-8"))["rules"]: path.stem for path in sorted(ROOT.glob("samples/*.toml"))}
# These settle their fights themselves unless they are told otherwise.
AT_THE_TABLE = {"sector-assault": {"combat": "table"}, "fifty-points": {"combat": "table"}}


def sample_of(rules, folder, seed):
    return Campaign.create(folder, sample=SAMPLES[rules], seed=seed, settings=AT_THE_TABLE.get(rules))


def hand_in_orders(campaign):
    """The caretaker's advice, sent as a player's own."""
    ask = campaign.waiting[0]
    campaign.submit_orders([Source("orders.toml", tomli_w.dumps(campaign.draft_orders(ask.empire, ask.name)))])


def play_to_a_battle(campaign, most_turns=60):
    """Whether one is pending."""
    last = campaign.turn_number + most_turns
    while not campaign.pending and campaign.winners is None and campaign.turn_number < last:
        campaign.turn(absent="auto")
    return bool(campaign.pending)
