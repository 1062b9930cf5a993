import shutil

import pytest

from fleetthrust.core.problems import Refused
from ftbridge import Campaign, Source
from ftbridge.links import Links, checked_address
from ftbridge.store.side import SIDE_FILE, Side
from tests import toy
from tests.web.visiting import Visit, battle_link


def challenge_again(campaign, rival):
    while campaign.pending or campaign.stage != "orders":
        campaign.undo()
    campaign.submit_orders([toy.orders("Red", f'challenge = "{rival}"')])
    campaign.turn()
    campaign.turn()


def test_a_battle_link_does_not_open_another_battle_that_takes_its_id(duelling):
    old = Visit(duelling.folder, battle_link(duelling.folder, "T1-1"))
    challenge_again(duelling, "Green")
    assert set(duelling.battle("T1-1").empires) == {"Red", "Green"}
    assert old.get("").status_code == 404
    assert Visit(duelling.folder, battle_link(duelling.folder, "T1-1")).get("").status_code == 302
    assert old.get("").status_code == 404


def test_a_printed_link_outlasts_an_undo_that_brings_the_same_battle_back(duelling):
    printed = Visit(duelling.folder, battle_link(duelling.folder, "t1-1"))
    challenge_again(duelling, "Blue")
    assert printed.get("").status_code == 302


def test_a_pack_has_a_link_only_once_there_is_an_address(duelling):
    links = Links(duelling.folder)
    assert duelling.linked_pack("T1-1").link == ""
    assert not (duelling.folder / SIDE_FILE).exists()
    links.remember_address("https://club.example:443/")
    assert duelling.linked_pack("T1-1").link == f"https://club.example/{battle_link(duelling.folder, 'T1-1')}/"
    assert battle_link(duelling.folder, "T1-1") not in duelling.export()


@pytest.mark.parametrize(
    "typed", ["club.example", "ftp://club.example", "https://club.example/war", "http://a:b", "http://[", "http://a b"]
)
def test_an_address_is_a_scheme_a_host_and_a_port(typed):
    with pytest.raises(Refused, match="will not do as the address"):
        checked_address(typed)


def test_a_change_to_the_side_store_is_kept_whole_or_not_at_all(tmp_path):
    side = Side(tmp_path)
    side.put("a%/1", [1])
    with pytest.raises(KeyError), side.changing():
        Side(tmp_path).put("a%/2", 2)
        side.delete("a%/1")
        raise KeyError
    side.put("ab/1", 3)
    assert side.items("a%") == [("a%/1", [1])]


def test_a_damaged_side_store_says_what_to_do(tmp_path):
    (tmp_path / SIDE_FILE).write_text("not a database" * 100)
    with pytest.raises(Refused, match="delete it and hand out new links"):
        Links(tmp_path).referee()


def opens(campaign, link):
    return Visit(campaign.folder, link).get("").status_code != 404


def test_undo_and_redo_give_a_seat_back_with_its_own_link(gates):
    links = Links(gates.folder)
    first = links.player("Red")
    gates.leave("Red")
    gates.join("Red")
    second = links.player("Red")
    seen = []
    for change in (gates.undo, gates.undo, gates.redo, gates.redo):
        change()
        seen.append((opens(gates, first), opens(gates, second)))
    assert seen == [(False, False), (True, False), (False, False), (False, True)]
    gates.undo()
    gates.join("Red")
    assert [opens(gates, each) for each in (first, second, links.player("Red"))] == [False, False, True]


def test_old_links_and_drafts_do_not_reach_a_new_campaign_in_the_same_folder(gates):
    links = Links(gates.folder)
    links.remember_address("https://club.example")
    old = [links.referee(), links.player("Red")]
    Side(gates.folder).put("orders/a draft", {})
    (gates.folder / "campaign.ftbridge").unlink()
    new = Campaign.create(gates.folder, setup=Source("setup.toml", toy.SETUP))
    assert [opens(new, each) for each in (*old, links.referee(), links.player("Red"))] == [False, False, True, True]
    assert (Side(new.folder).items("orders/"), links.address()) == ([], "https://club.example")
    assert b"orders/a draft" in (new.folder / "backups" / f"{SIDE_FILE}.1").read_bytes()


def test_old_links_do_not_open_a_campaign_copied_over_theirs(gates, tmp_path):
    old = Links(gates.folder).referee()
    other = Campaign.create(tmp_path / "other", setup=Source("setup.toml", toy.SETUP), seed="other")
    shutil.copy(other.folder / "campaign.ftbridge", gates.folder)
    assert [opens(gates, old), opens(gates, Links(gates.folder).referee()), opens(gates, old)] == [False, True, False]


def test_links_outlast_starting_from_the_page_and_from_the_campaigns_own_export(toy_rules, tmp_path):
    referee = Links(tmp_path).referee()
    campaign = Campaign.create(tmp_path, setup=Source("setup.toml", toy.SETUP))
    red, export = Links(tmp_path).player("Red"), campaign.export()
    (tmp_path / "campaign.ftbridge").unlink()
    again = Campaign.create(tmp_path, export=Source("export.toml", export))
    assert opens(again, referee)
    assert opens(again, red)
