import pytest

from fleetthrust.core.engine.journal import HouseRule
from fleetthrust.core.engine.rulebook import Rulebook, open_rules
from fleetthrust.core.problems import Refused
from tests.support import table
from tests.toy import Duels

BOOK = Rulebook({"income": 100, "carry-turns": 1}, {"dirtside": table("dirtside")})


def test_a_house_rule_changes_only_what_it_names_however_it_is_spelt():
    amended = BOOK.amended(HouseRule({"Carry Turns": 2}, {"dirtside": {"Brigades": {"elite": {"points": 9900}}}}))
    assert amended.settings == {"income": 100, "carry-turns": 2}
    assert amended.tables["dirtside"]["brigades"]["elite"] == {
        "points": 9900,
        "lift": 32,
        "bonus": 2,
        "quality": {"green": 0, "regular": 30, "veteran": 70},
    }
    assert BOOK.tables["dirtside"]["brigades"]["elite"]["points"] == 9000


def test_faults_in_settings_and_tables_come_together_with_their_paths():
    amended = BOOK.amended(HouseRule({"income": -1}, {"dirtside": {"brigades": {"elite": {"points": "many"}}}}))
    with pytest.raises(Refused) as refused:
        open_rules(Duels, amended)
    paths = [problem.path for problem in refused.value.problems]
    assert paths == [("settings", "income"), ("tables", "dirtside", "brigades", "elite", "points")]
