"""`battles` when a landing waits on the fight for the orbit."""

from ftbridge import Campaign
from tests.cli.terminal import FILES, Club


def test_the_scenario_and_the_landing_that_follows_are_shown_with_their_hours(tmp_path):
    setup = tmp_path / "setup.toml"
    setup.write_text((FILES / "setup.toml").read_text("utf-8").replace('at = "Tarn.N"', 'at = "Tarn"'), "utf-8")
    club = Club(tmp_path / "tarn", "--setup", setup)
    club.run("orders", "submit", FILES / "orders.toml")
    club.run("turn")
    plan = Campaign.open(club.folder).battle("T1-1").plan
    (naval,) = club.show("battles")
    assert (naval["scenario"], naval["turn_limit"]) == (plan.scenario, plan.turn_limit)
    assert {each["empire"] for each in naval["missions"]} == {"Gold", "=Jade"}
    assert 1 <= naval["opening_odds"] <= naval["odds"] == 1.54  # 302 points to 196
    (landing,) = naval["followed_by"]
    assert (landing["id"], landing["place"]) == ("T1-2", "Mere/1")
    assert landing["odds"] == 2.73  # 6,000 points and one strike, to 2,100 and two
    shown = club.run("battles").stdout
    hours, minutes = divmod(landing["minutes"], 60)
    assert plan.title in shown
    assert f"{hours}h{minutes:02}" in shown.partition("Landings to follow")[2]
