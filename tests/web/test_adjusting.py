"""The referee's changes by hand, and newcomers' places, chosen from what the page offers."""

import re

import pytest
from werkzeug.datastructures import MultiDict

from fleetthrust.core.problems import Refused
from fleetthrust.rulesets import RULE_SETS
from ftbridge import Campaign
from ftbridge.links import Links
from ftbridge.web.referee.adjust_fields import boxes, change_from
from tests.web.audit import NOT_FOR_PLAYERS, audit
from tests.web.tapping import running
from tests.web.visiting import Visit

# The keys that are typed, since they give a thing its name or describe a design that is new.
NEW_WORDS = {"rename", "draw", "class", "systems", "fighters", "weapons", "devices"}
GIVES_A_NAME = re.compile("new-.*|add-ship|design|privateer")


@pytest.fixture(params=RULE_SETS)
def war(request, tmp_path):
    return Campaign.create(tmp_path, players=["Red", "Blue"], rules=request.param, seed="pick")


def values(picker):
    return [each.value for options in picker.values() for each in options]


def offered(war, what):
    """Its boxes, once the first subject on offer is chosen."""
    subjects = values(next(iter(war.pickers(what).values()), {}))
    return boxes(war.adjustment_forms[what], war.pickers(what, subjects[0] if subjects else ""))


def test_only_new_names_and_figures_are_typed(war):
    for what in war.adjustment_forms:
        typed = {box.key for box in offered(war, what) if box.kind in ("text", "lines")}
        assert typed <= NEW_WORDS | ({"name"} if GIVES_A_NAME.fullmatch(what) else set()), what


def test_the_rules_know_every_name_that_is_offered(war):
    for what, form in war.adjustment_forms.items():
        for end in (0, -1):
            sent, shown = MultiDict(), offered(war, what)
            subject = next(iter(war.pickers(what)), None)
            for box in shown:
                if names := values(box.picker):
                    sent[box.name] = names[0 if box.key == subject else end]
                elif box.required:
                    sent[box.name] = "1"
            try:
                war.adjust(what, change_from(form, sent), "A trial")
                war.undo()
            except Refused as refusal:  # the change may be senseless, but not for a name
                unknown = [each for each in refusal.problems if each.typed in set(sent.values()) - {"1"}]
                assert unknown == [], what


def test_no_page_of_adjustments_shows_a_key_or_a_command(war):
    referee = Visit(war.folder)
    pages = [referee.get("referee/adjust")]
    for what in war.adjustment_forms:
        key, picker = next(iter(war.pickers(what).items()), ("", {}))
        subject = {f"key-{key}": each for each in values(picker)[:1]}
        pages += [referee.post("referee/adjust", step=war.step, what=what, **subject)]
        assert "Give a reason" in pages[-1].text
    for page in pages:
        words = re.sub(r"<[^>]*>", " ", page.text)
        assert [found for pattern in NOT_FOR_PLAYERS.values() for found in re.findall(pattern, words)] == []


def test_every_decision_has_words_of_its_own(war):
    assert set(war.rule_set.referee.decisions) == set(war.order_forms) - {"orders"}


@pytest.mark.parametrize(
    ("rules", "players"),
    [("fleet-thrust", 2), ("conquest", 2), ("lightyear", 2), ("fifty-points", 2), ("sector-assault", 1)],
)
def test_a_newcomer_can_start_at_the_places_offered(tmp_path, rules, players):
    war = Campaign.create(tmp_path, players=["Red", "Blue"][:players], rules=rules, seed="pick")
    places = values(war.openings())
    for place in (places[0], places[len(places) // 2], places[-1]):
        war.join("Green", place)
        assert "Green" in war.players
        war.undo()


@pytest.mark.parametrize(("rules", "players"), [("galactic", 2), ("sector-assault", 2), ("fifty-points", 3)])
def test_a_full_game_offers_no_seat(tmp_path, rules, players):
    Campaign.create(tmp_path, players=["Red", "Blue", "Gold"][:players], rules=rules, seed="pick")
    assert "no seat for another empire" in Visit(tmp_path).get("referee/players").text


def test_a_type_of_brigade_is_put_together_from_pickers(tmp_path):
    war = Campaign.create(tmp_path, sample="ember-reach", seed="pick")
    element = values(war.pickers("new-brigade-type")["elements"])[0]
    sent = {"key-name": "Guards", "key-type": "regular", "key-platoons-0-name": "", "key-platoons-2-name": "Point"}
    sent |= {"key-platoons-2-elements": [element, "", element], "key-platoons-2-command": "yes"}
    assert change_from(war.adjustment_forms["new-brigade-type"], MultiDict(sent)) == {
        "name": "Guards",
        "type": "regular",
        "platoons": [{"name": "Point", "elements": [element, element], "command": "yes"}],
    }


def test_a_ship_is_damaged_by_tapping_and_the_history_says_so_in_words(tmp_path, site, phone):
    war = Campaign.create(tmp_path, sample="ember-reach", seed="pick")
    phone.goto(site(tmp_path).url(Links(tmp_path).referee()))
    running.go_to(phone, "Adjust")
    phone.locator(".kinds a", has_text="ship's damage").click()
    for fold in phone.locator("main summary").all():
        fold.click()
    ship = next(iter(war.pickers("ship")["name"].values()))[0]
    phone.get_by_role("link", name=ship.label).first.click()
    phone.get_by_label("Hull lost").fill("999")
    phone.get_by_label("FTL drive").check()
    phone.get_by_label("Reason").fill("Rammed")
    phone.get_by_role("button", name="Make the adjustment").click()
    assert "cannot have lost 999" in phone.get_by_role("alert").inner_text()
    audit(phone)
    phone.get_by_label("Hull lost").fill("2")
    phone.get_by_role("button", name="Make the adjustment").click()
    phone.locator(".done").wait_for()
    running.go_to(phone, "History")
    assert "hull lost 2, systems out FTL" in phone.inner_text("main")
    audit(phone)
