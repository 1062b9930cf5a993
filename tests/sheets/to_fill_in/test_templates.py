import csv
import re
import tomllib

import pytest

from fleetthrust.core.battle.model import Outcome
from fleetthrust.core.battle.results import ResultForm, read_result
from fleetthrust.core.problems import Problems
from fleetthrust.core.ruleset import Ask, Choice
from ftbridge.queries.overview import LedgerLine
from ftbridge.sheets.files import write_files
from ftbridge.sheets.reports.ledger_csv import ledger_file
from ftbridge.sheets.to_fill_in.orders_template import orders_template
from ftbridge.sheets.to_fill_in.results_template import results_template
from tests.sheets.battles import AWKWARD, ground, landing, naval, ship

CHOICES = [
    Choice("move", f"Move {AWKWARD}.\nQuickly.", {"unit": AWKWARD, "via": ["0101", "0102"], "gear": {"a b": 1}}),
    Choice("build", "Build.", {"design": "Lance", "count": None}, {"design": [f"Class {n}" for n in range(40)]}),
    Choice("seat", "Name a new seat.", "C:\\Haven"),
]


def switched_on(template, keys=r""):
    return tomllib.loads(re.sub(rf"(?m)^# (?={keys})", "", template))


def read(data, battle):
    problems = Problems()
    return read_result(ResultForm.model_validate(data), battle, problems), [str(each) for each in problems.found]


def test_untouched_orders_mean_hold():
    assert tomllib.loads(orders_template("Test", 3, Ask(AWKWARD), CHOICES)) == {"empire": AWKWARD, "turn": 3}
    assert tomllib.loads(orders_template("Test", 3, Ask("Red", "volley"), []))["ask"] == "volley"


def test_every_example_order_can_be_switched_on():
    template = orders_template("Test", 3, Ask("Red"), CHOICES)
    assert switched_on(template) == {
        "empire": "Red",
        "turn": 3,
        "seat": "C:\\Haven",
        "move": [CHOICES[0].example],
        "build": [{"design": "Lance"}],
    }
    assert all(f'"Class {number}"' in template for number in range(40))
    assert max(map(len, template.splitlines())) <= 102


@pytest.mark.parametrize("battle", [naval(), ground(), landing(), naval(blue=[ship("Vigil", "Blue")])])
def test_an_untouched_result_lacks_only_its_holder(battle):
    template = results_template("Test", battle)
    _, (problem,) = read(tomllib.loads(template), battle)
    assert "held_by" in problem
    present_state = "held_by|hull_lost|armour_lost|systems_out|spent|fighters_lost|points_lost"
    assert read(switched_on(template, present_state), battle) == (Outcome(battle.id, "Red"), [])


def test_a_result_template_shows_present_damage_and_ids():
    template = results_template("Test", naval())
    assert all(text in template for text in ("# hull_lost = 4", '# systems_out = ["W2"]', "W1 beam-2", "G1 = 2"))


def test_a_result_template_has_a_line_for_each_platoon():
    template = results_template("Test", landing())
    assert "B1 B2 Carrier; B3 B4 B5 B6 Rifles" in template
    assert read(switched_on(template, r"held_by|\{"), landing()) == (Outcome("T1-2", "Red"), [])
    edited = template.replace('# { name = "C", destroyed = 0', '{ name = "C", destroyed = 1')
    assert read(switched_on(edited, "held_by"), landing())[0].fates["b1"].elements == {"C1": "destroyed"}


def test_in_a_spreadsheet_text_stays_text_and_numbers_stay_numbers(tmp_path):
    lines = [LedgerLine(1, name, "upkeep", -5, "Æ, 2") for name in ("=1+1", "@A", "-B")]
    write_files([ledger_file(lines, tmp_path / "ledger.csv")])
    text = (tmp_path / "ledger.csv").read_text(encoding="utf-8")
    assert text.startswith("\ufeffturn,empire,kind,amount,note")
    assert list(csv.reader(text.splitlines()))[1:] == [
        ["1", name, "upkeep", "-5", "Æ, 2"] for name in ("'=1+1", "'@A", "'-B")
    ]
