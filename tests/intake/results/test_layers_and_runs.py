"""Layered armour and racks of one-shot weapons, on the printed form and at the terminal."""

import io

import pytest

from fleetthrust.core.battle.results import read_result
from fleetthrust.core.problems import Problems, Refused
from ftbridge.cli.result_entry import ResultEntry
from ftbridge.intake.results.filled_form import filled_form
from ftbridge.intake.results.marks import read_armour, read_counts, read_systems
from ftbridge.queries.pack import Pack
from ftbridge.sheets.pack.pages import pack_html
from tests.sheets.battles import naval
from tests.sheets.filling import filled
from tests.sheets.printing import as_pdf
from tests.sheets.ssd.ssd_fleet import FLEET, unit

HIVE = unit("Hive", "Swarm", armour_lost=1)  # layers of 10, 6 and 3, inner first
BATTLE = naval(red=[HIVE])


def marks(form):
    problems = Problems()
    outcome = read_result(form, BATTLE, problems)
    problems.refuse()
    return outcome.fates["Hive"].marks


@pytest.mark.parametrize("typed", ["0, 2, 1", "0,2,1", "0 2 1", "L2 2", "l2=2, L3: 1", "layer 2 2", "\uff2c2 2"])
def test_layers_are_given_in_order_or_by_name(typed):
    assert read_armour(typed, HIVE) == [0, 2, 1]


@pytest.mark.parametrize("typed", ["2, 1", "3/19", "1+2+3", "L4 1", "L2", "L22", "L2 1 L2 2", "0 -2 1", "1.5"])
def test_layers_that_could_be_misread_are_refused(typed):
    with pytest.raises(Refused, match="3 layers"):
        read_armour(typed, HIVE)


def test_a_run_is_every_id_in_it():
    assert read_counts("w4, p2 to p5", HIVE, "ordnance") == dict.fromkeys(["W4", "P2", "P3", "P4", "P5"], 1)
    assert read_systems("W1 to W3", HIVE).out == ["W1", "W2", "W3"]


@pytest.mark.parametrize("typed", ["P1-P4", "P4 to P1", "W4 to P2", "P1 to P9", "P1 to P3 1", "P1 to"])
def test_a_doubtful_run_is_refused(typed):
    with pytest.raises(Refused):
        read_counts(typed, HIVE, "ordnance")


def test_the_form_takes_layers_or_their_total():
    pack = as_pdf(pack_html(Pack(BATTLE, "Test", "abc123", FLEET)))

    def read(armour):
        pdf = filled(pack, {"Held by Red": True, "Hive: Armour lost": armour})
        return marks(filled_form("pack.pdf", pdf).read(BATTLE)[0])

    assert read("1, 2, 3") == {"armour:1": 1, "armour:2": 2, "armour:3": 3}
    assert read("5") == {"armour:2": 2, "armour:3": 3}
    with pytest.raises(Refused, match="Hive, Armour lost"):
        read("0, 7, 3")


def test_the_terminal_asks_once_for_all_layers_and_again_after_a_slip(monkeypatch):
    answers = "red|hive|4|2 3|L2 7|L1 1 L3 3||P1 to P2||||y"
    monkeypatch.setattr("sys.stdin", io.StringIO(answers.replace("|", "\n") + "\n"))
    form = ResultEntry(BATTLE).run(lambda form: [], confirm=True)
    assert marks(form) == {"hull": 4, "armour:1": 1, "armour:3": 3, "ordnance:P1": 1, "ordnance:P2": 1}
