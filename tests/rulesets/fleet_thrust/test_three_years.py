"""A long war through the store, with the caretaker's orders and a sample of every other that the template offers."""

import random

import tomli_w

from fleetthrust.core.problems import Refused
from ftbridge.campaign import Campaign
from ftbridge.intake import Source

WEEKS = 156
LEFT_TO_THE_CARETAKER = {"move", "land", "embark", "hold", "treaty", "rename", "transfer", "seat"}


def try_an_order(campaign, empire, draw):
    offered = [each for each in campaign.choices(empire) if each.order not in LEFT_TO_THE_CARETAKER]
    if not offered:
        return None
    choice = draw.choice(offered)
    for value in ([choice.example], choice.example):  # most orders are entries of a list
        try:
            campaign.submit_orders([Source("orders", tomli_w.dumps({"empire": empire, choice.order: value}))])
        except Refused:
            continue
        return choice.order
    raise AssertionError(f"the template's own example was refused: {choice}")


def test_the_books_balance_after_every_turn_of_three_years(tmp_path):
    settings = {"capital-hold": WEEKS}  # so that nobody wins early
    campaign = Campaign.create(tmp_path, sample="ember-reach", seed="three years", settings=settings)
    draw, given = random.Random(3), set()
    for week in range(1, WEEKS + 1):
        if week % 3 == 1:
            given.add(try_an_order(campaign, campaign.players[week % 2], draw))
        campaign.autoplay(1)
        assert campaign.verify() == [], f"after week {week}"
    assert campaign.turn_number == WEEKS + 1
    assert len(given) >= 10
    ledger = campaign.ledger()
    assert all(line.note for line in ledger)
    for empire in campaign.status().data["empires"]:
        assert sum(line.amount for line in ledger if line.empire == empire["name"]) == empire["treasury"]
