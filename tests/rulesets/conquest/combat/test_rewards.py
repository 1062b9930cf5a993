"""A mission's reward in a stored campaign."""

from ftbridge import Campaign, Source
from tests.rulesets.conquest.budgeting import design, toml_file

SETUP = {
    "rules": "conquest",
    "seed": "rewards",
    "empires": [{"name": "Red"}, {"name": "Blue"}],
    "worlds": [
        {"name": "Ruby", "hex": "0404", "kind": "homeworld", "owner": "Red"},
        {"name": "Azure", "hex": "0411", "kind": "homeworld", "owner": "Blue", "character": "Rocks"},
    ],
    "designs": [design("Cruiser", 60, 200)],
    "fleets": [
        {"name": "Van", "owner": empire, "at": hex, "ships": [{"design": "Cruiser", "count": 2}]}
        for empire, hex in (("Red", "0407"), ("Blue", "0408"))
    ],
}


def salvage(campaign):
    return [(line.empire, line.amount) for line in campaign.ledger() if line.kind == "salvage"]


def result(*achieved):
    return [toml_file({"battle": "T1-1", "held_by": "Red", "achieved": list(achieved)})]


def test_salvage_follows_undo_amending_and_an_export(tmp_path):
    campaign = Campaign.create(tmp_path / "war", setup=toml_file(SETUP))
    stance, move = [{"fleet": "Van", "choice": "attack"}], [{"fleet": "Van", "to": "0406"}]
    campaign.submit_orders([toml_file({"empire": each, "stance": stance, "move": move}) for each in ("Red", "Blue")])
    campaign.turn()
    if campaign.battle("T1-1").plan.scenario != "meeting":  # in which both sides play for salvage
        campaign.choose_scenario("T1-1", "meeting")
    plan = campaign.battle("T1-1").plan
    assert Campaign.create(tmp_path / "copy", export=Source("export", campaign.export())).battle("T1-1").plan == plan
    campaign.submit_results(result("Red"))
    assert salvage(campaign) == [("Red", 40)]  # a tenth of two ships of 200
    campaign.undo()
    assert (salvage(campaign), campaign.battle("T1-1").plan) == ([], plan)
    campaign.submit_results(result("Red"))
    campaign.turn()
    campaign.submit_results(result("Blue"), amend=True)
    assert (salvage(campaign), campaign.verify()) == ([("Blue", 40)], [])


def test_every_empires_map_shows_the_character_that_the_setup_gives(tmp_path):
    campaign = Campaign.create(tmp_path / "war", setup=toml_file(SETUP))
    for viewer in (None, "Red", "Blue"):
        assert [each.character for each in campaign.chart(viewer).places if each.label == "Azure"] == ["rocks"]
