import pytest

from fleetthrust.core.problems import Refused
from ftbridge import Campaign, Source
from tests.cli.terminal import Club

SETUP = """seed = "garrison"
settings = {politics = false, pirates-and-rebels = "caretaker"}
empires = [{name = "Red", fleet = "samples/fleets/hawks.toml"}]
systems = [{name = "Ash", hex = "0303"}, {name = "Birch", hex = "0306"}]
[[colonies]]
name = "Ash"
at = "Ash"
size = 1
owner = "Red"
[[colonies]]
name = "Birch"
at = "Birch"
size = 2
"""


def club_with(tmp_path, garrison):
    (tmp_path / "setup.toml").write_text(f"{SETUP}garrison = {garrison}")
    return Club(tmp_path / "war", "--setup", tmp_path / "setup.toml")


def week(club):
    club.run("orders", "auto", "Red", "--submit")
    club.run("turn")
    return Campaign.open(club.folder)


def test_a_garrison_must_be_beaten_before_its_colony_is_taken(tmp_path):
    club, fought = club_with(tmp_path, 1), []
    for _ in range(8):
        campaign = week(club)
        if battles := campaign.battles():
            fought += [set(each.empires) for each in battles]
            assert campaign.view().state.colonies["Birch"].owner == "Neutrals"
            club.run("print", battles[0].id, "-o", tmp_path / f"{battles[0].id}.html")
            club.run("resolve", "--all")
            club.run("turn")
    assert fought[0] == {"Red", "Neutrals"}
    assert Campaign.open(club.folder).view().state.colonies["Birch"].owner == "Red"
    club.run("verify")


def test_a_garrison_stays_put_and_the_caretaker_does_not_throw_troops_at_a_strong_one(tmp_path):
    club = club_with(tmp_path, ["elite"] * 14)
    for _ in range(6):
        campaign = week(club)
        assert campaign.battles() == []
    garrison = [each for each in campaign.view().state.brigades.values() if each.owner == "Neutrals"]
    assert [each.hex for each in garrison] == [1, 2, 3, 4, 5, 6, 7] * 2


@pytest.mark.parametrize("garrison", ["-1", "51", "true", '"milita"', '1\nowner = "Red"'])
def test_a_bad_garrison_is_refused_at_its_line(tmp_path, garrison):
    with pytest.raises(Refused) as refusal:
        Campaign.create(tmp_path / "war", setup=Source("s", f"{SETUP}garrison = {garrison}"), beside=tmp_path)
    assert [each.line for each in refusal.value.problems] == [14]
