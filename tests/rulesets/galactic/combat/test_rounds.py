from ftbridge import Campaign
from ftbridge.store.upgrades import format_1
from tests.rulesets.galactic.support import (
    BLUE,
    RED,
)


def test_the_clock_runs_once_while_the_caretaker_takes_its_rounds(tmp_path):
    settings = {"battles": "orders", "muster": "ready-made"}
    campaign = Campaign.create(tmp_path, sample="broken-diadem", seed="solo", settings=settings)
    campaign.leave(BLUE)
    rounds = 0
    while campaign.turn_number < 12 and not campaign.view().state.endings:
        number, hour = campaign.turn_number, campaign.view().state.hour
        while campaign.turn_number == number:
            rounds += campaign.stage == "decisions"
            assert {ask.empire for ask in campaign.waiting} <= {RED}
            campaign.turn(absent="auto", options={"hours": 6})
        assert campaign.view().state.hour <= hour + 6
    assert rounds


def test_a_stored_house_rule_on_rounds_becomes_the_setting():
    stored = {"settings": {}, "tables": {"galactic-units": {"most_rounds": 12}}}
    format_1.rulebook(stored, {"rules": "galactic"})
    assert stored == {"settings": {"round-limit": 12, "battle-news": "private"}, "tables": {"galactic-units": {}}}
