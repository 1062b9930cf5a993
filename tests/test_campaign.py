"""Starting a campaign, giving orders, running turns and changing the rules."""

import json
import subprocess
import sys

import pytest

import fleetthrust
import ftbridge
from ftbridge import Campaign, Source
from ftbridge.commands import new
from tests.support import ROOT
from tests.toy import SETUP, figures, hurt, orders, refusal, result

pytestmark = pytest.mark.usefixtures("toy_rules")


def test_status_gives_the_contracts_json_and_never_the_seed(duelling):
    status = duelling.status()
    head = [status.data[key] for key in ("name", "rules", "turn", "clock", "phase", "waiting", "winners")]
    assert head == ["The Gates", "duels", 1, "day 1", "battles", [], []]
    assert status.data["battles"][0]["sides"][1] == {"empire": "Blue", "ft_points": 105, "ds_points": 6300}
    assert "gates" not in json.dumps(status.data) + repr(status.sections)


def test_an_empire_is_shown_only_its_own_view(duelling):
    duelling.submit_results([result("T1-2", "nobody")])
    assert [each["name"] for each in duelling.status("green").data["empires"]] == ["Green"]
    assert (duelling.battles("Green"), len(duelling.battles("Blue"))) == ([], 1)
    heard = {name: " ".join(event.text for event in duelling.events(1, name)) for name in ("Green", "Blue")}
    assert "T1-2" in heard["Green"]
    assert "T1-2" not in heard["Blue"]
    assert 'Did you mean "Green"' in refusal(duelling.status, "Grene")


def test_a_setup_is_checked_all_at_once_and_leaves_nothing_behind(tmp_path):
    text = 'rules = "duels"\nnmae = "X"\nempires = [\n{ name = "Red" },\n{ name = "Red" },\n]\n[settings]\nincome = -1'
    problems = refusal(Campaign.create, tmp_path / "a" / "b", setup=Source("s.toml", text)).splitlines()
    assert [each.partition(":")[0] for each in problems] == ["s.toml, line 2", "s.toml, line 5", "s.toml, line 8"]
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ({}, "just one of"),
        ({"players": ["A", "B"], "sample": "x"}, "just one of"),
        ({"players": ["A", "a"], "rules": "duels"}, "twice"),
        ({"players": ["A"], "rules": "duels"}, "two players"),
        ({"players": ["A", "B"], "rules": "duels", "settings": {"incom": 1}}, 'Did you mean "income"'),
        ({"setup": Source("s.toml", '\nrules = "duel"')}, 'line 2: There is no rule set called "duel"'),
        ({"sample": "nowhere"}, "no sample"),
    ],
)
def test_a_start_that_makes_no_sense_is_refused(tmp_path, options, words):
    assert words in refusal(Campaign.create, tmp_path / "new", **options)


def test_a_sample_is_found_by_name(tmp_path, monkeypatch):
    (tmp_path / "the-gates.toml").write_text(SETUP)
    monkeypatch.setattr(new, "bundled", lambda name: tmp_path if name == "samples" else ROOT / name)
    assert Campaign.samples() == ["the-gates"]
    assert Campaign.create(tmp_path / "new", sample="The Gates").name == "The Gates"


def test_the_seed_is_random_unless_given_and_the_commands_beats_the_files(tmp_path):
    def rolls(name, **options):
        campaign = Campaign.create(tmp_path / name, **options)
        campaign.autoplay(1)
        return campaign.rolls(1)

    setup, other = Source("s.toml", SETUP), Source("s.toml", SETUP.replace('"gates"', '"other"'))
    assert rolls("a", setup=setup) == rolls("b", setup=other, seed="gates") != rolls("c", setup=other)
    assert rolls("d", players=["A", "B"], rules="duels") != rolls("e", players=["A", "B"], rules="duels")


def test_settings_given_at_the_start_beat_the_files(tmp_path):
    setup = Source("s.toml", f"{SETUP}[settings]\nincome = 5\ncarry-turns = 4")
    campaign = Campaign.create(tmp_path / "new", setup=setup, settings={"Income": "7"})
    assert [each["value"] for each in campaign.rules().data["settings"]] == ["public", 7, 4]


def test_every_files_problems_come_at_once_and_none_of_the_orders_is_taken(gates):
    files = [orders("Red"), orders("Blue", 'challenge = "Rde"\nmned = 0'), orders("Gren"), Source("x.toml", "= 1")]
    problems = refusal(gates.submit_orders, files).splitlines()
    places = ["Blue.toml, line 2", "Blue.toml, line 3", "Gren.toml, line 1", "x.toml, line 1"]
    assert [each.partition(":")[0] for each in problems] == places
    assert (gates.step, len(gates.waiting)) == (1, 3)


def test_checking_orders_says_what_they_do_and_changes_nothing(gates):
    done = gates.check_orders([orders("red", 'challenge = "blue"')])
    assert (done.lines, done.changed, Campaign.open(gates.folder).step) == (["Red challenges Blue."], False, 1)


def test_later_orders_replace_earlier_ones_and_say_so(gates):
    gates.submit_orders([orders("Red", 'challenge = "Blue"')])
    assert not gates.submit_orders([orders("red", 'challenge = "Blue"')]).changed
    assert "replace" in gates.submit_orders([orders("Red", 'challenge = "Green"')]).lines[0]
    gates.turn()
    assert gates.status().data["waiting"] == [{"empire": "Green", "ask": "reply"}]
    assert [choice.order for choice in gates.choices("Green")] == ["fight"]
    assert gates.submit_orders([orders("Green", "fight = false")]).lines == ["Green pays."]


def test_the_turn_can_wait_for_the_absent_or_let_the_caretaker_stand_in(gates):
    gates.submit_orders([orders("Red")])
    assert "Blue and Green" in refusal(gates.turn, absent="wait")
    assert gates.turn(absent="auto").lines == ["The caretaker gave orders for Blue and Green."]
    assert gates.stage == "decisions"


def test_a_carried_battle_shows_its_deadline(duelling):
    assert "T1-1 and T1-2" in refusal(duelling.turn)
    duelling.turn(carry=True)
    assert (duelling.turn_number, duelling.dice_deadlines) == (2, {"T1-1": 2, "T1-2": 2})


def test_the_ledger_adds_up_to_each_treasury(duelling):
    duelling.submit_results([result("T1-1", "Red"), result("T1-3", "Red")])
    lines = [(line.kind, line.amount) for line in duelling.ledger("blue")]
    assert lines == [("opening", 500), ("income", 100), ("raiding", -50)]
    assert figures(duelling, "treasury") == {"Red": 650, "Blue": 550, "Green": 100}
    assert sum(line.amount for line in duelling.ledger()) == 1300


def test_an_adjustment_needs_a_reason_and_goes_in_the_books(duelling):
    assert len(refusal(duelling.adjust, "money", {"empire": "Red", "amount": "x"}, " ").splitlines()) == 2
    assert "has only 600" in refusal(duelling.adjust, "money", {"empire": "Red", "amount": -601}, "a fine")
    duelling.adjust("Money", {"empire": "red", "amount": "-100"}, "a fine")
    duelling.adjust("truce", {"battle": "t1-1"}, "no table free")
    assert (duelling.ledger("Red")[-1].note, figures(duelling, "treasury")["Red"]) == ("a fine", 500)
    assert duelling.pending == ["T1-2"]
    assert "no table free" in duelling.history()[-1].summary


def test_a_house_rule_says_old_and_new_and_takes_effect(gates):
    assert "income changes from 100 to 1500" in gates.set_rule("Income", "1,500").summary
    assert not gates.set_rule("income", "1500").changed
    gates.turn()
    assert figures(gates, "treasury")["Green"] == 1600
    expected = {"name": "income", "value": 1500, "default": 100, "about": "What each empire earns a turn."}
    assert gates.rules().data["settings"][1] == expected
    assert gates.rules().sections[-1].title == "Rulings"


def test_a_figure_in_a_table_is_set_by_its_path(duelling):
    assert "from 6000 to 4500" in duelling.set_rule("dirtside.brigades.regular.points", "4500").summary
    duelling.submit_results([result("T1-1", "Red")])
    assert duelling.battle("T1-3").ds_points("Red") == 4500
    assert duelling.rules().data["tables"] == [
        {"name": "dirtside.brigades.regular.points", "value": 4500, "default": 6000}
    ]


@pytest.mark.parametrize(
    ("name", "value", "words"),
    [
        ("dirtside.regular.points", "1", 'Did you mean "dirtside.brigades.regular.points"'),
        ("income", "lots", "whole number"),
        ("income", "1.000", "digits alone"),
        ("income", "nan", "whole number"),
        ("income", "2020-01-01", "whole number"),
    ],
)
def test_a_wrong_house_rule_is_refused(gates, name, value, words):
    assert words in refusal(gates.set_rule, name, value)


def test_rules_load_from_a_file_or_from_a_corrected_table(gates):
    done = gates.load_rules(Source("ours.toml", "[settings]\nincome = 5\n[dirtside.brigades.elite]\nbonus = 3"))
    assert done.lines == ["income changes from 100 to 5.", "dirtside.brigades.elite.bonus changes from 2 to 3."]
    corrected = (ROOT / "tables" / "dirtside.toml").read_text().replace("bonus = 2", "bonus = 4")
    assert "elite.bonus changes from 3 to 4" in gates.load_rules(Source("copies/Dirtside.toml", corrected)).summary


def test_faults_in_a_rules_file_come_with_their_lines(gates):
    text = "income = 5\n[settings]\nincom = 5\n[dirtside.brigades.elite]\nbonus = 30"
    problems = refusal(gates.load_rules, Source("r.toml", text)).splitlines()
    assert [each.partition(":")[0] for each in problems] == ["r.toml, line 1", "r.toml, line 3", "r.toml, line 5"]
    assert "line 3" in refusal(gates.load_rules, Source("dirtside.toml", "\n[brigades.elite]\npionts = 1"))
    assert gates.step == 1


def test_undo_goes_back_a_step_at_a_time_and_takes_the_books_with_it(gates):
    seen = []
    for change in (gates.turn, lambda: gates.set_rule("income", "1"), lambda: gates.autoplay(1)):
        seen.append((gates.status(), gates.ledger(), gates.events(), gates.rolls(), gates.rules()))
        change()
    for before in reversed(seen):
        gates.undo()
        assert (gates.status(), gates.ledger(), gates.events(), gates.rolls(), gates.rules()) == before
    assert "nothing to undo" in refusal(gates.undo)
    assert [line.undone for line in gates.history()] == [False, True, True, True, False, False, False]


def test_undo_after_a_new_step_skips_what_was_undone_before(duelling):
    duelling.submit_results([result("T1-1", "Red", hurt("Blue", 3))])
    duelling.undo()
    duelling.submit_results([result("T1-1", "Blue", hurt("Red", 4))])
    assert figures(duelling, "hull_lost") == {"Red": 4, "Blue": 0, "Green": 0}
    assert "step 7" in duelling.undo().summary
    assert "step 4" in duelling.undo().summary
    assert (duelling.stage, duelling.verify()) == ("decisions", [])


def test_autoplay_takes_a_step_a_turn_and_stops_at_victory(gates):
    gates.autoplay(1)
    assert (gates.turn_number, gates.step) == (2, 2)
    gates.autoplay(200)
    assert gates.stage == "over"
    assert [line.turn for line in gates.history()[1:]] == list(range(1, gates.turn_number + 1))
    assert gates.verify() == []
    assert "over" in refusal(gates.autoplay, 1)


def test_autoplay_keeps_orders_that_were_sent(gates):
    gates.submit_orders([orders(name) for name in gates.empires])
    gates.autoplay(1)
    assert (gates.turn_number, gates.rolls()) == (2, [])


def test_the_public_names_are_there_and_cost_nothing_until_used():
    assert all(
        getattr(package, name).__name__ == name for package in (ftbridge, fleetthrust) for name in package.__all__
    )
    script = (
        "import sys, ftbridge, fleetthrust; assert 'pydantic' not in sys.modules; ftbridge.Campaign;"
        "assert not {'weasyprint', 'pint', 'jinja2', 'tomli_w', 'rich'} & set(sys.modules)"
    )
    assert subprocess.run([sys.executable, "-c", script], cwd=ROOT, check=False).returncode == 0


def test_status_reads_no_tables_while_every_unit_is_whole(tmp_path):
    ftbridge.Campaign.create(tmp_path, sample="ember-reach")
    script = (
        "import sys, pathlib, ftbridge; ftbridge.Campaign.open(pathlib.Path(sys.argv[1])).status();"
        "assert not {'fleetthrust.ships.tables', 'fleetthrust.ground.tables'} & set(sys.modules)"
    )
    assert subprocess.run([sys.executable, "-c", script, tmp_path], cwd=ROOT, check=False).returncode == 0
