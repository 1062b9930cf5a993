"""The story of real campaigns."""

import lzma
from dataclasses import replace

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from fleetthrust.core.output.events import News
from ftbridge import Campaign, Source
from ftbridge.sheets.pack.pages import pack_html
from ftbridge.sheets.reports.roster_sheet import roster_html
from ftbridge.store import FILE_NAME, Store
from tests.cli.terminal import FILES, at_battle
from tests.playing import SAMPLES, play_to_a_battle, sample_of
from tests.support import ROOT

GOLD, JADE = ["Fire & Fury <II>", "[bold]"], ["Reed", "Øre"]
RIVAL = (
    (FILES / "setup.toml")
    .read_text("utf-8")
    .replace("empires = [", 'empires = [{ name = "Rust" }, ')
    .replace("systems = [{", 'systems = [{ name = "Far", hex = "1503" }, {')
    .replace("colonies = [", 'colonies = [{ name = "Afar", at = "Far", owner = "Rust", size = 4 },')
)


def result(*ships, held_by="nobody", battle="T1-1"):
    return Source("result.toml", f'battle = "{battle}"\nheld_by = "{held_by}"\nships = [{", ".join(ships)}]')


def entry(name, more='status = "destroyed"'):
    return f'{{ name = "{name}", {more} }}'


def three_empires(folder, **house_rules):
    campaign = Campaign.create(folder, setup=Source("setup.toml", RIVAL), settings=house_rules)
    campaign.submit_orders([Source("orders.toml", (FILES / "orders.toml").read_text("utf-8"))])
    campaign.turn()
    return campaign


def test_a_kill_is_in_the_roster_and_on_the_next_card_until_it_is_undone(tmp_path):
    club = at_battle(tmp_path / "tarn")
    assert club.show("battles")[0]["name"] == "the Battle of Tarn North"
    war = Campaign.open(club.folder)
    war.submit_results([result(entry("Reed", 'status = "destroyed", destroyed_by = "[bold]"'))])
    bold = next(each for each in club.show("fleet", "Gold")["ships"] if each["name"] == "[bold]")
    assert (bold["battles"], bold["kills"], bold["honours"]) == (["T1-1"], ["Reed"], [])
    assert [(each["name"], each["battle"]) for each in club.show("fleet", "=Jade")["roll_of_honour"]] == [
        ("Reed", "T1-1")
    ]
    assert "Roll of honour" in roster_html(war.fleet("=Jade"))
    assert "1 kill (Reed)" in roster_html(war.fleet("Gold"))
    assert "1 kill" not in pack_html(war.pack("T1-1"))
    war.undo()
    assert war.story().battles == []
    war.redo()
    war.resolve(all=True)
    war.turn()
    war.turn()
    again = next(each for each in war.battles() if each.place == "Tarn.N")
    page = pack_html(war.pack(again.id))
    assert ("The Second Battle of Tarn North" in page, "1 kill (Reed)" in page) == (True, True)


@settings(max_examples=12, deadline=None, suppress_health_check=list(HealthCheck))
@given(
    st.lists(st.sampled_from(["undo", "dice"]) | st.frozensets(st.sampled_from(GOLD + JADE)), min_size=1, max_size=5)
)
def test_points_destroyed_are_the_enemy_s_points_lost_through_undo_and_amending(tmp_path_factory, moves):
    war = three_empires(tmp_path_factory.mktemp("war"))
    price = next(war.battle("T1-1").units).points  # they are all Herons
    for move in moves:
        settled = "T1-1" not in war.pending
        if move == "undo" and settled:
            war.undo()
        elif move == "dice" and not settled:
            war.resolve(["T1-1"])
        elif isinstance(move, frozenset):
            war.submit_results([result(*map(entry, sorted(move)))], amend=settled)
        afloat = {ship.name for each in war.view().state.squadrons.values() for ship in each.ships}
        gold, jade = (price * len(set(names) - afloat) for names in (GOLD, JADE))
        for viewer in (None, "Gold", "Rust"):
            battles = war.story(viewer).battles
            found = [
                (sum(b.points_lost(each) for b in battles), sum(b.points_destroyed(each) for b in battles))
                for each in ("Gold", "=Jade")
            ]
            assert found == [(gold, jade), (jade, gold)]


@pytest.mark.parametrize("news", ["public", "private"])
@settings(max_examples=5, deadline=None, suppress_health_check=list(HealthCheck))
@given(st.integers(1, 8), st.sampled_from(GOLD), st.booleans())
def test_a_rival_s_story_does_not_change_with_what_they_may_not_know(tmp_path_factory, news, hull, killer, sunk):
    plain, other = (three_empires(tmp_path_factory.mktemp("war"), **{"battle-news": news}) for _ in range(2))
    plain.submit_results([result(entry("Reed"))])
    reed = [entry("Reed", f'status = "destroyed", destroyed_by = "{killer}"')] * (sunk or news == "public")
    other.submit_results([result(*reed, entry("Øre", f"hull_lost = {hull}"))])
    assert plain.story() != other.story()
    assert plain.story("Rust") == other.story("Rust")
    assert plain.story(public=True) == other.story(public=True)
    assert len(other.story("Rust").battles) == (news == "public")


@pytest.mark.parametrize("by_the_release", [False, True])
def test_losses_off_the_table_count(tmp_path, monkeypatch, by_the_release):
    many = ", ".join(f'{{ name = "Spare {number}", design = "Heron" }}' for number in range(8))
    setup = (FILES / "setup.toml").read_text("utf-8").replace('{ name = "Reed"', f'{many}, {{ name = "Reed"')
    setup = setup.replace('{ name = "[bold]"', f'{many.replace("Spare", "Extra")}, {{ name = "[bold]"')
    war = Campaign.create(tmp_path, setup=Source("setup.toml", setup), settings={"naval-table-limit": 400})
    war.submit_orders([Source("orders.toml", (FILES / "orders.toml").read_text("utf-8"))])
    war.turn()
    fielded = [each.name for each in war.battle("T1-1").on_table if each.empire == "=Jade"]
    war.submit_results([result(*map(entry, fielded), held_by="Gold")])
    if by_the_release:
        part, old = Store.part, {"settled": {"whole": None}, "events": {"kind": News.OTHER, "about": {}}}
        monkeypatch.setattr(Store, "part", lambda *given: [replace(each, **old[given[2]]) for each in part(*given)])
    roster = war.fleet("=Jade")
    assert len(fielded) < len(roster.roll_of_honour) == 10 - len(roster.ships)


def test_a_prize_that_is_numbered_afresh_keeps_its_record(tmp_path):
    war = sample_of("conquest", tmp_path, "prize")
    assert play_to_a_battle(war)
    battle = war.battle(war.pending[0])
    prize, captor = battle.sides[0].units[0], battle.sides[1].empires[0]
    taken = entry(f"{prize.empire}/{prize.name}", f'captured_by = "{captor}"')
    war.submit_results([result(taken, held_by=captor, battle=battle.id)])
    records = [war.story().records.get(each.unit.id) for each in war.fleet(captor).ships]
    assert [each.name for each in records if each and each.captures] == [prize.name]


@pytest.mark.parametrize("rules", SAMPLES)
def test_the_fallen_are_in_no_roster_and_every_rule_set_has_some(rules, tmp_path):
    war = Campaign.create(tmp_path, sample=SAMPLES[rules], seed="story")
    while (
        war.winners is None and war.turn_number < 60 and not any(war.fleet(each).roll_of_honour for each in war.players)
    ):
        war.autoplay(3)
    rosters = [war.fleet(each) for each in war.players]
    assert any(each.roll_of_honour for each in rosters)
    for each in rosters:
        assert {one.record.id for one in each.roll_of_honour}.isdisjoint(one.unit.id for one in each.ships)


@pytest.mark.parametrize("rules", SAMPLES)
def test_a_campaign_of_the_release_has_its_records(rules, tmp_path):
    stored = ROOT / "tests/stored/format-1" / rules / "campaign.ftbridge.xz"
    (tmp_path / FILE_NAME).write_bytes(lzma.decompress(stored.read_bytes()))
    war = Campaign.open(tmp_path)
    story, news = war.story(), [each.text for each in war.events()]
    told = {line.partition(":")[0] for line in news if " holds " in line and line[0] == "T" and line[1].isdigit()}
    assert {each.id for each in story.battles} == told
    assert told or rules != "fleet-thrust"  # some of the others were stored before their first result
    lost = {f"{each.name} ({each.empire})" for each in story.roll_of_honour() if not each.end.loss.captor}
    assert lost == {line.partition(" is destroyed")[0] for line in news if ") is destroyed" in line}
    assert war.story(public=True).battles == []


def test_an_admiral_who_is_killed_joins_the_roll_of_honour(tmp_path):
    setup = (FILES / "setup.toml").read_text("utf-8").replace('name = "Gold First"', 'name = "Gold First"\nadmiral = 1')
    war = Campaign.create(tmp_path, setup=Source("setup.toml", setup))
    war.submit_orders([Source("orders.toml", (FILES / "orders.toml").read_text("utf-8"))])
    war.turn()
    admiral = next(each.officer for each in war.battle("T1-1").units if each.name == "[bold]")
    kill = entry("Reed", 'status = "destroyed", destroyed_by = "[bold]"')
    war.submit_results([result(kill, entry("[bold]", "admiral_killed = true"))])
    shown = war.fleet("Gold").data
    assert shown["officers"] == [
        {"name": admiral, "killed": True, "battles": ["T1-1"], "kills": ["Reed"], "honours": []}
    ]
    assert [(each["name"], each["kind"]) for each in shown["roll_of_honour"]] == [(admiral, "officer")]
