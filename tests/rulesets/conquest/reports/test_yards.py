"""The rule text's three-turn budget sheet, as the rulings correct it, played through orders files."""

import pytest

from ftbridge import Campaign, Refused
from tests.rulesets.conquest.budgeting import COLONIES, CORES, OUTPOSTS, SHEET, toml_file


def first_turn(cruiser=(95, 95, 79)):
    return {
        "build": [
            {"design": "Weapon Platform", "at": "Home", "pay": [215, 215, 212]},
            {"design": "Heavy Cruiser", "at": "Home", "pay": list(cruiser)},
            *({"design": "Escort Cruiser", "at": at, "pay": [110, 109]} for at in CORES),
            *({"design": "Frigate", "at": at, "pay": [31, 30]} for at in COLONIES),
            *({"design": "Scout", "at": at, "pay": [11, 10]} for at in OUTPOSTS),
        ],
        "marines": [{"mass": 27, "aboard": "Main"}],
    }


def play(campaign, **orders):
    campaign.submit_orders([toml_file({"empire": "Red", "turn": campaign.turn_number, **orders})])
    campaign.turn()


def yards(campaign):
    return {each["world"]: each for each in campaign.describe("yards", "Red", "Red").data}


@pytest.fixture
def campaign(tmp_path):
    return Campaign.create(tmp_path / "sheet", setup=toml_file(SHEET))


def test_the_sheet_ends_on_644_with_894_available_in_turn_4(campaign):
    play(campaign, **first_turn())
    play(campaign, marines=[{"mass": 30, "aboard": "Main"}])
    play(campaign, build=[{"design": "Destroyer", "at": "Core 1", "pay": 100}])
    turns = yards(campaign)["Home"]["budget"][:4]
    assert [each["ship_upkeep"] for each in turns] == [406, 406, 521, 580]
    assert [each["available"] for each in turns] == [1068, 1068, 953, 894]
    assert [each["spent"] for each in turns] == [1027, 1027, 391, 0]
    assert [each["surplus"] for each in turns[:3]] == [41, 41, 562]
    assert turns[2]["savings"] == sum(line.amount for line in campaign.ledger("Red") if line.turn <= 3) == 644
    play(campaign)
    assert sum(line.amount for line in campaign.ledger("Red") if line.turn == 4) == 894
    assert campaign.verify() == []


def test_yards_gives_the_caps_the_mass_used_and_the_instalments_to_come(campaign):
    play(campaign, **first_turn())
    worlds = yards(campaign)
    home = worlds["Home"]
    assert [worlds[name]["cap"] for name in ("Home", "Core 1", "Colony 1", "Outpost 1")] == [310, 136, 82, 44]
    assert [sum(each[key] for each in worlds.values()) for key in ("production", "yard_upkeep")] == [2000, 526]
    assert (home["spent"], round(home["mass_used"], 2), home["capacity"]) == (310, 48.35, 190)
    assert [(hull["cost"], hull["instalments"], hull["ready"]) for hull in home["queue"]] == [
        (642, {"1": 215, "2": 215, "3": 212}, 3),
        (269, {"1": 95, "2": 95, "3": 79}, 3),
    ]


def test_the_homeworld_is_refused_311(campaign):
    with pytest.raises(Refused, match="at Home to 311, which is 1 over its cap of 310"):
        play(campaign, **first_turn(cruiser=(96, 95, 78)))


def test_a_hull_with_no_amounts_is_forecast_to_finish_as_soon_as_the_cap_allows(campaign):
    play(campaign, build=[{"design": "Battleship", "at": "Core 1"}])
    (hull,) = yards(campaign)["Core 1"]["queue"]
    assert (hull["instalments"], hull["ready"]) == ({"1": 136, "2": 136, "3": 134}, 3)


def test_the_example_of_every_choice_for_money_is_accepted(campaign):
    play(campaign, build=[{"design": "Battleship", "at": "Core 1"}])
    examples = {choice.order: choice.example for choice in campaign.choices("Red")}
    for order in ("build", "instalment", "cancel", "marines", "yard", "scrap", "scrap_yard"):
        campaign.submit_orders([toml_file({"empire": "Red", order: [examples[order]]})])
        assert order in campaign.handed_in(campaign.ask("Red"))
