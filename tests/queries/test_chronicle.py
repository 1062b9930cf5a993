"""The book of the war: what it tells, and to whom."""

import html
import lzma

import pypdfium2
import pytest

from ftbridge import Campaign, Source
from ftbridge.sheets.chronicle.pages import chronicle_html
from ftbridge.store import FILE_NAME, Store
from tests.cli.terminal import run
from tests.stored.test_stored import EXPORT, STORE, each_stored

SETUP = """
name = "The <i>Tarn</i> Affair"
seed = "tarn"
empires = [{ name = "Gold" }, { name = "Jade" }, { name = "Onyx" }]
systems = [{ name = "Alder", hex = "0303" }, { name = "Weir", hex = "0311" }, { name = "Far", hex = "1507" }]
colonies = [
  { name = "Hearth", at = "Alder", owner = "Gold", size = 6 },
  { name = "Sluice", at = "Weir", owner = "Jade", size = 4 },
  { name = "Lair", at = "Far", owner = "Onyx", size = 4 },
]
designs = [{ name = "Heron", mass = 30, hull = 9, thrust = 6, systems = ["2 x beam-1", "firecon"] }]
squadrons = [
  { name = "Gold First", owner = "Gold", at = "Weir.N", ships = [{ name = "Fury", design = "Heron" }] },
  { name = "Jade Guard", owner = "Jade", at = "Weir.N", ships = [{ name = "Reed <b>", design = "Heron" }] },
  { name = "Jade Reserve", owner = "Jade", at = "RESERVE", ships = [{ design = "Heron", count = SHIPS }] },
]
[settings]
politics = false
fog = true
turn-limit = 6
battle-news = "NEWS"
"""
BATTLE = "The Battle of Weir North"


def result(held_by, sunk, by):
    ship = f'{{ name = "{sunk}", status = "destroyed", destroyed_by = "{by}" }}, {{ name = "{by}", hull_lost = 0 }}'
    return [Source("result.toml", f'battle = "T1-1"\nheld_by = "{held_by}"\nships = [{ship}]')]


def fought(folder, news="public", reserve="0716", ships=1):
    """Fury of Gold has sunk Reed of Jade in week 1. Onyx is far away."""
    setup = SETUP.replace("NEWS", news).replace("RESERVE", reserve).replace("SHIPS", str(ships))
    campaign = Campaign.create(folder, setup=Source("setup.toml", setup))
    campaign.turn()
    campaign.submit_results(result("Gold", "Reed <b>", "Fury"))
    return campaign


def play_to(campaign, week):
    while campaign.turn_number < week and campaign.winners is None:
        campaign.turn()


def page(campaign, viewer=None):
    return chronicle_html(campaign.chronicle(viewer))


def test_a_finished_war_has_a_chapter_a_month_its_battle_its_dead_and_its_victor(tmp_path):
    campaign = fought(tmp_path)
    play_to(campaign, 7)
    book = campaign.chronicle()
    assert [each.span for each in book.chapters] == ["Weeks 1 to 4", "Weeks 5 to 6"]
    assert [each.title for each in book.scenes] == ["The eve of war", *(f"Week {n}" for n in range(1, 7))]
    assert [each.battles for each in book.scenes[:3]] == [[], ["0310"], []]
    ((_, battle),) = (each for each in book.chapters[0].battles if not each[1].side_game)
    assert (battle.title, battle.victor, battle.losses) == (BATTLE, "Gold", {"Jade": "Reed <b> (Heron) to Fury"})
    assert book.fallen == {"Jade": {"in the Battle of Weir North": ["Reed <b>"]}}
    assert [each.name for each in book.decorated] == ["Fury"]
    assert book.trends["Territory"]["Onyx"] == dict.fromkeys(range(1, 7), 1)
    assert book.verdict == "Victory to Gold"


def test_a_private_battle_is_in_its_sides_books_and_in_everybodys_once_the_war_is_over(tmp_path):
    campaign = fought(tmp_path, "private")
    campaign.dispatch("T1-1", "Gold", "Tally ho")
    play_to(campaign, 4)
    for viewer, knows in {None: False, "Onyx": False, "Gold": True, "Jade": True}.items():
        assert [words in page(campaign, viewer) for words in (BATTLE, "Reed", "Tally ho")] == [knows] * 3
    assert "Fleet value" not in campaign.chronicle().trends
    assert list(campaign.chronicle("Jade").trends["Fleet value"]) == ["Jade"]
    play_to(campaign, 7)
    assert page(campaign) == page(campaign, "Onyx")
    assert all(words in page(campaign) for words in (BATTLE, "Reed", "Tally ho"))
    assert {"Gold", "Jade"} <= set(campaign.chronicle().trends["Fleet value"])


@pytest.mark.parametrize("news", ["public", "private"])
def test_a_hidden_fleet_changes_no_page_but_its_owners_until_the_war_is_over(tmp_path, news):
    one, other = fought(tmp_path / "one", news), fought(tmp_path / "other", news, reserve="0919", ships=2)
    for campaign in (one, other):
        play_to(campaign, 4)
    assert [viewer for viewer in (None, *one.players) if page(one, viewer) != page(other, viewer)] == ["Jade"]
    for campaign in (one, other):
        play_to(campaign, 7)
    assert page(one) != page(other)


def test_public_news_names_the_lost_but_no_survivor_and_text_stays_text(tmp_path):
    campaign = fought(tmp_path)
    campaign.dispatch("T1-1", "Jade", "</blockquote><script>alert(1)</script>")
    book = page(campaign)
    assert "Fury" not in book
    for typed in ("Reed <b>", "The <i>Tarn</i> Affair", "<script>alert(1)</script>"):
        assert typed not in book
        assert typed in html.unescape(book)


def test_it_follows_an_amendment_without_losing_a_weeks_map_and_an_undo(tmp_path):
    campaign = fought(tmp_path)
    play_to(campaign, 5)
    campaign.submit_results(result("Jade", "Fury", "Reed <b>"), amend=True)
    book = campaign.chronicle()
    assert list(book.fallen) == ["Gold"]
    assert [each.title for each in book.scenes[1:]] == ["Week 1", "Week 2", "Week 3", "Week 4"]
    campaign.undo()
    assert list(campaign.chronicle().fallen) == ["Jade"]


def test_steps_with_no_snapshot_lose_their_maps_but_not_their_battles(tmp_path, monkeypatch):
    campaign = fought(tmp_path)
    play_to(campaign, 7)
    stored = Store.snapshot
    monkeypatch.setattr(Store, "snapshot", lambda store, step: stored(store, step) if step.turn > 5 else None)
    book = campaign.chronicle()
    assert [each.title for each in book.scenes] == ["Week 5", "Week 6"]
    assert [each.scene is not None for each in book.chapters] == [False, True]
    assert BATTLE in chronicle_html(book)


@pytest.mark.parametrize("sample", Campaign.samples())
def test_every_rule_set_has_one_from_its_first_turn(tmp_path, sample):
    campaign = Campaign.create(tmp_path, sample=sample, seed="chronicle")
    for turns in (0, 1, 2):
        if turns:
            campaign.autoplay(turns)
        for viewer in (None, campaign.players[0]):
            book = campaign.chronicle(viewer)
            assert book.chapters[0].scene.chart.markers
            assert campaign.name in html.unescape(chronicle_html(book))
            assert not book.trends or turns == 2  # no chart of a lone dot


def test_fights_that_a_rule_set_settles_itself_are_told(tmp_path):
    campaign = Campaign.create(tmp_path, sample="five-lanterns", seed="chronicle")
    campaign.autoplay(12)
    empire = campaign.players[0]  # of two, so it is in every fight
    book, events = campaign.chronicle(empire), campaign.events()
    lost = sorted(each.about["unit"] for each in events if each.kind == "loss" and "battle" in each.about)
    assert lost
    assert sorted(name for roll in book.fallen.values() for names in roll.values() for name in names) == lost


@each_stored
def test_a_stored_campaign_and_its_export_have_one(stored, tmp_path):
    (tmp_path / FILE_NAME).write_bytes(lzma.decompress((stored / STORE).read_bytes()))
    export = Source("export.toml", lzma.decompress((stored / EXPORT).read_bytes()).decode())
    for campaign in (Campaign.open(tmp_path), Campaign.create(tmp_path / "copy", export=export)):
        empire = campaign.players[0]
        book = html.unescape(page(campaign, empire))
        assert campaign.name in book
        assert all(each.title in book for each in campaign.story(empire).battles)


def test_the_command_writes_a_pdf_or_a_page_and_spares_other_files(tmp_path):
    fought(tmp_path, "private")
    run("-C", tmp_path, "chronicle", "--as", "gold", "-o", pdf := tmp_path / "war.pdf")
    text = " ".join(each.get_textpage().get_text_range() for each in pypdfium2.PdfDocument(pdf))
    assert BATTLE in text
    assert "As Gold knows it" in text
    (mine := tmp_path / "mine.html").write_text("my own notes")
    assert "--force" in run("-C", tmp_path, "chronicle", "-o", mine, exits=1).output
    assert mine.read_text() == "my own notes"
    assert ".pdf or .html" in run("-C", tmp_path, "chronicle", "-o", tmp_path / "war.txt", exits=1).output
    for _ in range(2):
        run("-C", tmp_path, "chronicle", "-o", public := tmp_path / "war.html")
    assert BATTLE not in public.read_text("utf-8")
