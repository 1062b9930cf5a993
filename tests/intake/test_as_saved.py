"""Files as people save them give what clean ones give, in every rule set."""

import codecs
import re
import tomllib
import unicodedata

import pytest
import tomli_w

from fleetthrust.rulesets import RULE_SETS
from ftbridge import Campaign, Source
from ftbridge.commands import new
from ftbridge.commands.change import snapshot_of
from ftbridge.intake import source_from_bytes
from tests.cli.terminal import FILES, at_battle
from tests.playing import SAMPLES, sample_of
from tests.support import ROOT
from tests.toy import refusal


def as_word_saves(text):
    """Curly quotes, keys in capitals, commas in the thousands, Windows line endings and UTF-16."""
    text = tomli_w.dumps(tomllib.loads(text))
    parts = re.split(r'"([^"\n]*)"', text)
    parts[::2] = [re.sub(r"(?<== )\d{4,}\b", lambda n: f"{int(n[0]):,}", each).upper() for each in parts[::2]]
    parts[1::2] = [f"\u201c{each}\u201d" for each in parts[1::2]]
    return source_from_bytes("saved.toml", "".join(parts).replace("\n", "\r\n").encode("utf-16"))


def start(setup):
    return snapshot_of(new.started(new.Beginning(setup), "as saved"))


@pytest.mark.parametrize("rules", RULE_SETS)
def test_a_setup_and_orders_from_a_word_processor(rules, tmp_path):
    setup = (ROOT / "samples" / f"{SAMPLES[rules]}.toml").read_text("utf-8")
    assert start(as_word_saves(setup)) == start(Source("clean.toml", setup))
    campaign = sample_of(rules, tmp_path, "as saved")
    orders = tomli_w.dumps(campaign.draft_orders(campaign.waiting[0].empire, campaign.waiting[0].name))
    assert campaign.check_orders([as_word_saves(orders)]) == campaign.check_orders([Source("clean.toml", orders)])


def test_a_result_house_rules_and_an_export_saved_again(tmp_path):
    campaign = Campaign.open(at_battle(tmp_path / "war").folder)
    result = (FILES / "result.toml").read_text("utf-8")
    assert campaign.check_results([as_word_saves(result)]) == campaign.check_results([Source("clean.toml", result)])
    campaign.load_rules(as_word_saves("[settings]\ntable-limit = 1500\n[dirtside.brigades.regular]\npoints = 6600"))
    campaign.set_rule("Dirtside.Brigades.Elite.Points", "9,900")
    brigades = campaign.rule_set.tables.dirtside.brigades
    assert (campaign.rule_set.settings.table_limit, brigades["regular"].points, brigades["elite"].points) == (
        1500,
        6600,
        9900,
    )
    export = source_from_bytes("export.toml", codecs.BOM_UTF8 + campaign.export().replace("\n", "\r\n").encode())
    assert Campaign.create(tmp_path / "copy", export=export).export() == campaign.export()


@pytest.mark.parametrize("typed", ["303", "0303", '"303"', '"03.03"', "03.03"])
def test_a_hex_however_it_is_typed(typed):
    setup = (ROOT / "samples" / "ember-reach.toml").read_text("utf-8")
    assert '"0303"' in setup
    assert start(Source("typed.toml", setup.replace('"0303"', typed))) == start(Source("clean.toml", setup))


@pytest.mark.parametrize(("typed", "cause"), [("3.3", '"hex"'), ('"33"', "33"), ("1.500", '"hex"')])
def test_a_hex_that_could_be_two_is_refused(typed, cause):
    setup = (ROOT / "samples" / "ember-reach.toml").read_text("utf-8")
    assert cause in refusal(start, Source("typed.toml", setup.replace('"0303"', typed, 1)))


def test_an_accent_saved_apart_from_its_letter_is_the_same_name():
    setup = (FILES / "setup.toml").read_text("utf-8").replace("Gold", "Doré")
    assert start(Source("mac.toml", unicodedata.normalize("NFD", setup))) == start(Source("clean.toml", setup))


def test_an_empire_whose_name_is_like_an_order_can_sign_its_lines(tmp_path):
    campaign = Campaign.create(tmp_path, setup=Source("setup.toml", (FILES / "setup.toml").read_text("utf-8")))
    signed, bare = (Source("chat", f"{head}Gold First to Tarn.N") for head in ("Gold:\n", ""))
    assert campaign.check_orders([signed]) == campaign.check_orders([bare])


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("[full-thrust.fighters.prices]\ninterceptr = 20", 'line 2: There is no entry called "interceptr"'),
        ("[ground-forces]\nvehicels = []", 'no part called "vehicels". Did you mean "vehicles"?'),
        ("[dirtside.brigades.regular]\npionts = 1", 'Did you mean "points"?'),
    ],
)
def test_a_misspelt_figure_is_never_taken_for_a_new_one(tmp_path, text, words):
    campaign = Campaign.create(tmp_path, sample="ember-reach")
    [complaint] = refusal(campaign.load_rules, Source("rules.toml", text)).splitlines()
    assert words in complaint
