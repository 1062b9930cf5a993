"""Putting a campaign aside, and getting it back."""

import re

from ftbridge import Campaign
from ftbridge.links import Links
from ftbridge.store.backup_folder import backups
from ftbridge.store.side import Side
from tests.web.start.visitor import Starter


def aside(referee):
    return re.findall(r'name="aside" value="([^"]+)"', referee.get().text)


def test_a_campaign_comes_back_whole_after_another_has_been_played(duelling):
    folder = duelling.folder
    referee, links = Starter(folder), Links(folder)
    red, export, kept = links.player("Red"), duelling.export(), backups(folder)
    Side(folder).put("something unsent", [1])
    assert kept
    referee.start_over()
    referee.name("Red", "Blue", rules="duels")
    referee.begin()
    other = links.player("Red")
    assert (links.holder(red), Side(folder).get("something unsent")) == (None, None)
    assert referee.post("back", aside="aside-1").status_code == 409
    referee.start_over()
    assert len(aside(referee)) == 2
    referee.post("back", aside="aside-1")
    assert (Campaign.open(folder).export(), backups(folder)) == (export, kept)
    assert (links.holder(red).empire, links.holder(other), Side(folder).get("something unsent")) == ("Red", None, [1])
    assert links.referee() == referee.link


def test_a_confirmation_is_for_the_campaign_as_it_was_shown(gates):
    referee = Starter(gates.folder)
    shown = f"{gates.mark} {gates.step}"
    gates.turn(absent="auto")
    assert referee.post("over", shown=shown).status_code == 409
    shown = f"{gates.mark} {gates.step}"
    assert [referee.post("over", shown=shown).status_code for _ in range(2)] == [303, 409]


def test_starting_over_keeps_the_draft_and_its_map_until_something_is_played(referee):
    referee.name("Red", "Blue", rules="lightyear")
    first = referee.shown()
    referee.begin()
    referee.start_over()
    assert referee.shown() == first
    referee.begin()
    Campaign.open(referee.folder).turn(absent="auto")
    referee.start_over()
    assert referee.shown()["begin"] != first["begin"]
    assert [each.name for each in referee.draft.seats] == ["Red", "Blue"]


def test_clearing_a_draft_ends_its_links(referee):
    referee.name("Red", "Blue")
    red = referee.player("s0")
    referee.start_over()
    assert (referee.draft.way, red.get("muster").status_code) == (None, 404)
