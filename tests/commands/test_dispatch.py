"""A player's own words on a battle."""

import pytest

from ftbridge import Campaign, Source
from ftbridge.links import Links
from ftbridge.sheets.gazette.page import gazette_html
from tests.cli.terminal import run
from tests.toy import hurt, refusal, result
from tests.web.visiting import Visit, words


@pytest.fixture
def fought(duelling):
    duelling.submit_results([result("T1-1", "Red", hurt("Blue", 3))])
    return duelling


def printed(campaign):
    gazette = Campaign.open(campaign.folder).gazette()
    quotes = [*(quote for each in gazette.battles for quote in each.dispatches), *gazette.dispatches]
    return {each.signed: each.text for each in quotes}


def test_each_side_may_send_replace_and_withdraw_its_own(fought):
    run("-C", fought.folder, "dispatch", "t1-1", "red", "We  won.\n")
    run("-C", fought.folder, "dispatch", "T1-1", "Blue", "We slipped.")
    assert printed(fought) == {"Red": "We won.", "Blue": "We slipped."}
    fought.dispatch("T1-1", "Red", "We won well.")
    assert not fought.dispatch("T1-1", "Red", "We won well.").changed
    run("-C", fought.folder, "dispatch", "T1-1", "Blue", "--withdraw")
    assert printed(fought) == {"Red": "We won well."}


@pytest.mark.parametrize(
    ("battle", "empire", "text", "cause"),
    [
        ("T1-1", "Green", "I watched.", "no battle T1-1"),
        ("T1-2", "Green", "Too soon.", "no battle T1-2"),
        ("T1-1", "Red", "x" * 281, "281"),
        ("T1-1", "Red", " ", "empty"),
        ("T1-1", "Red", "a\x1b[2J", "control"),
        ("T1-1", "Red", None, "no dispatch"),
    ],
)
def test_a_bad_one_is_refused(fought, battle, empire, text, cause):
    assert cause in refusal(fought.dispatch, battle, empire, text)
    assert printed(fought) == {}


def test_undo_passes_over_it_and_it_waits_for_its_battle(fought):
    fought.dispatch("T1-1", "Red", "We won.")
    fought.undo()
    assert (fought.pending, printed(fought)) == (["T1-1", "T1-2"], {})
    fought.redo()
    assert printed(fought) == {"Red": "We won."}
    fought.undo()
    fought.submit_results([result("T1-1", "Red")])
    assert printed(fought) == {"Red": "We won."}
    assert [each.undone for each in fought.history() if each.kind in ("results", "dispatch")] == [True, False, False]


def test_undo_brings_no_withdrawn_one_back_and_a_dispatch_spoils_no_redo(fought):
    fought.dispatch("T1-1", "Red", "Rash words.")
    fought.submit_results([result("T1-2", "Green")])
    fought.dispatch("T1-1", "Red", None)
    fought.undo()
    fought.dispatch("T1-1", "Blue", "Next time.")
    fought.redo()
    assert (fought.settled("T1-2").outcome.held_by, printed(fought)) == ("Green", {"Blue": "Next time."})


def test_it_outlasts_amending_and_an_export(fought, tmp_path):
    fought.dispatch("T1-1", "Red", "We won.")
    fought.submit_results([result("T1-1", "Red", hurt("Blue", 4))], amend=True)
    copy = Campaign.create(tmp_path / "copy", export=Source("export.toml", fought.export()))
    assert printed(fought) == printed(copy) == {"Red": "We won."}
    copy.undo()
    assert (printed(copy), copy.verify()) == ({"Red": "We won."}, [])


def test_from_the_page_it_stays_text_and_a_long_one_is_handed_back(fought):
    red, blue = (Visit(fought.folder, Links(fought.folder).player(each)) for each in ("Red", "Blue"))
    long = red.post("gazette/dispatch", battle="T1-1", text="ha" * 150)
    assert (long.status_code, "ha" * 150 in long.text) == (409, True)
    red.post("gazette/dispatch", battle="T1-1", text="<i>{{ 7 * 7 }}</i>", empire="Blue")
    assert printed(fought) == {"Red": "<i>{{ 7 * 7 }}</i>"}
    assert "<i>{{ 7 * 7 }}</i>" in words(blue.get("gazette"))
    assert "<i>" not in blue.get("gazette").text + gazette_html(Campaign.open(fought.folder).gazette())
    red.post("gazette/dispatch", battle="T1-1", withdraw="yes")
    assert printed(fought) == {}
