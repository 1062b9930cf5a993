"""Starting from a setup file or an export."""

from ftbridge import Campaign
from ftbridge.web.guards import LARGEST_UPLOAD
from tests import toy
from tests.support import ROOT
from tests.web.start.visitor import upload
from tests.web.visiting import words


def test_a_bad_setup_file_is_refused_by_name_and_a_good_one_begins(toy_rules, referee):
    assert "ours.toml, line 1" in referee.post("file", file=upload("ours.toml", "name = ")).text
    referee.post("file", file=upload("ours.toml", toy.SETUP.encode("utf-16")))
    referee.begin()
    assert Campaign.open(referee.folder).name == "The Gates"


def test_a_setup_waits_for_the_files_that_it_names_and_keeps_its_own_choices(referee):
    setup = """seed = "ours"
        caretaker = "Blue"
        empires = [{ name = "Red", fleet = "fleets/Hawks.toml", colour = "teal" }, { name = "Blue" }]"""
    refused = referee.post("file", file=upload("ours.toml", setup))
    assert (refused.status_code, '"fleets/Hawks.toml"' in words(refused)) == (409, True)
    referee.post("file", beside=upload("hawks.toml", (ROOT / "samples/fleets/hawks.toml").read_bytes()))
    referee.begin()
    campaign = Campaign.open(referee.folder)
    assert (campaign.starting_setup()["seed"], campaign.caretaken, campaign.colours["Red"]) == (
        "ours",
        ["Blue"],
        "teal",
    )
    assert "Merlin" in [each.unit.design for each in campaign.fleet("Red").ships]


def test_an_uploaded_setup_reads_no_file_from_the_server_s_disk(referee):
    setup = (
        f'empires = [{{ name = "Red", fleet = "{(ROOT / "samples/fleets/hawks.toml").as_posix()}" }}, {{ name = "B" }}]'
    )
    assert "Add that file too" in referee.post("file", file=upload("ours.toml", setup)).text


def test_an_export_may_be_larger_than_any_other_upload(duelling, referee):
    large = duelling.export() + f"# {'x' * 998}\n" * (LARGEST_UPLOAD // 1000 + 1)
    assert referee.post("players", more=upload("large", large)).status_code == 413
    assert referee.post("file", file=upload("gates.toml", large)).status_code == 303
    assert Campaign.open(referee.folder).export() == duelling.export()
    assert referee.get("over").status_code == 200
