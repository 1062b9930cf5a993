from fleetthrust.core.battle.model import Track
from fleetthrust.core.battle.result_words import in_words
from fleetthrust.core.battle.results import ResultForm, read_result
from fleetthrust.core.problems import Problems
from ftbridge.queries.pack import Pack
from ftbridge.sheets.pack.pages import pack_html
from tests.sheets.battles import naval


def test_the_hits_that_fighters_score_are_asked_for_and_come_back():
    battle = naval()
    carrier = next(battle.units)
    assert "fighter_hits" not in pack_html(Pack(battle, "Test"))
    carrier.tracks.append(Track("tally", 99, id="G1", label="hits scored"))
    assert "unit1_fighter_hits" in pack_html(Pack(battle, "Test"))
    ships = [{"name": f"{carrier.empire}/{carrier.name}", "fighter_hits": {"g1": 6}}]
    outcome = read_result(ResultForm(battle=battle.id, held_by="nobody", ships=ships), battle, problems := Problems())
    assert (problems.found, outcome.fates[carrier.id].marks) == ([], {"tally:G1": 6})
    assert "scores 6 with G1" in " ".join(in_words(outcome, battle))
