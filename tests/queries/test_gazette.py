"""What the gazette tells, what it keeps secret, and that it is one page."""

import io
import re
from dataclasses import replace

import pytest
from PIL import Image
from pypdf import PdfReader

from fleetthrust.core.output.sections import Section
from fleetthrust.rulesets import RULE_SETS
from ftbridge import Campaign
from ftbridge.queries.gazette.model import BattleNews, Losses, Quote
from ftbridge.sheets.gazette.page import gazette_html
from ftbridge.sheets.gazette.text import gazette_text
from ftbridge.sheets.paper import Paper
from ftbridge.store.upgrades import format_1
from tests.cli.terminal import run
from tests.playing import play_to_a_battle, sample_of
from tests.sheets.printing import as_pdf
from tests.toy import hurt, result


@pytest.mark.parametrize("rules", RULE_SETS)
def test_battles_are_public_in_a_new_campaign_and_private_in_a_stored_one(rules, tmp_path):
    assert sample_of(rules, tmp_path, "news").rule_set.settings.battle_news == "public"
    stored = {"settings": {}}
    format_1.rulebook(stored, {"rules": rules})
    assert stored["settings"]["battle-news"] == "private"


def test_it_names_the_victor_and_the_lost_but_no_survivor(tmp_path):
    campaign = sample_of("fleet-thrust", tmp_path, "news")
    assert play_to_a_battle(campaign)
    battle = campaign.battles()[0]
    winner, (sunk, *survivors) = battle.sides[0].empires[0], battle.sides[1].units
    campaign.submit_results([result(battle.id, winner, f'[[ships]]\nname = "{sunk.name}"\nstatus = "destroyed"')])
    [told] = campaign.gazette().battles
    assert (told.victors, [each.sunk for each in told.losses]) == ([winner], [[sunk.name]])
    everything = str(campaign.gazette().data)
    assert survivors
    assert not [each.name for each in survivors if each.name in everything]
    assert {each.kind for each in campaign.gazette().chart.markers} <= {"world", "site", "battle"}


def test_it_does_not_change_with_a_survivors_damage(duelling):
    duelling.submit_results([result("T1-1", "Red", hurt("Blue", 1))])
    before = duelling.gazette()
    duelling.submit_results([result("T1-1", "Red", hurt("Blue", 4))], amend=True)
    assert [each.id for each in before.battles] == ["T1-1"]
    assert gazette_html(duelling.gazette()) == gazette_html(before)


def test_a_private_battle_changes_nothing_in_it(duelling):
    duelling.set_rule("battle-news", "private")
    before = gazette_html(duelling.gazette())
    duelling.submit_results([result("T1-1", "Red", hurt("Blue", 1))])
    assert gazette_html(duelling.gazette()) == before


def test_it_claims_no_calm_while_a_battle_waits(tmp_path):
    campaign = sample_of("sector-assault", tmp_path, "news")
    campaign.autoplay(1)
    assert play_to_a_battle(campaign)
    assert not re.search("calm|quiet|silent|bide", campaign.gazette().headline)


def test_under_fog_a_quiet_headline_is_true_and_does_not_tell_whether_a_battle_waits(duelling):
    assert duelling.gazette().headline == "The war begins"
    duelling.turn(carry=True)
    waiting = duelling.gazette().headline
    assert duelling.pending
    assert not re.search("calm|quiet|silent|bide", waiting)
    for battle in duelling.pending:
        duelling.call_off(battle, "No time")
    assert duelling.gazette().headline == waiting


def test_the_last_edition_names_the_victor(tmp_path):
    campaign = Campaign.create(tmp_path, players=["Red", "Blue"], seed="end", settings={"turn-limit": 1})
    campaign.autoplay(1)
    gazette = campaign.gazette()
    assert gazette.last_edition
    assert [name for name in ("Red", "Blue") if name in gazette.headline] == campaign.winners


@pytest.mark.parametrize(("paper", "battles"), [(Paper.A4, 8), (Paper.LETTER, 6), (Paper.LETTER, 40)])
def test_a_busy_week_of_eight_players_is_one_page_and_the_text_has_it_all(paper, battles, tmp_path):
    names = [f"The United Worlds of {each}" for each in "ABCDEFGH"]
    quiet = Campaign.create(tmp_path, players=names, seed="busy").gazette()
    losses = [Losses(name, [f"Indomitable {number}" for number in range(15)]) for name in names[:2]]
    verdict, sides = f"{names[0]} defeated {names[1]}.", [names[:1], names[1:2]]
    battle = BattleNews("T1-1", "the Second Battle of Ember Northwest", "", sides, names[:1], verdict, verdict, losses)
    told = [replace(battle, dispatches=[Quote("We held on. " * 23, names[0])])] * 2 + [battle] * (battles - 2)
    busy = replace(quiet, battles=told, columns=[Section("Conquests", [f"{each} takes Ember." for each in names])])
    [page] = PdfReader(io.BytesIO(as_pdf(gazette_html(busy, paper)))).pages
    assert ("The text edition has" in page.extract_text()) == (battles == 40)
    assert gazette_text(busy).count("Indomitable 14") == 2 * battles


def test_it_comes_as_a_picture_that_may_be_made_again(gates):
    for _ in range(2):
        run("-C", gates.folder, "report", "--gazette", "-o", gates.folder / "news.png")
        gates.turn()
    with Image.open(gates.folder / "news.png") as picture:
        assert picture.format == "PNG"
        assert picture.width == pytest.approx(210 / 25.4 * 170, abs=1)
        assert picture.convert("L").getextrema()[0] < 50  # there is ink on it
