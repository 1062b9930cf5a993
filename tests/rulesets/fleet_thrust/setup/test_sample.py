import re
import tomllib

import pytest

from tests.rulesets.fleet_thrust.playing import Playing, play
from tests.support import ROOT

SAMPLE = (ROOT / "samples" / "ember-reach.toml").read_text(encoding="utf-8")
START = (ROOT / "tables" / "fleet-thrust.toml").read_text(encoding="utf-8")


@pytest.mark.parametrize("text", [SAMPLE, START], ids=["sample", "generated start"])
def test_a_dozen_legal_designs_have_the_class_and_price_in_their_comments(text):
    data = tomllib.loads(text)
    designs = play(designs=data.get("start", data)["designs"]).state.designs
    claims = re.findall(r'designs\]\]  # (.+), (\d+) points\nname = "(.+)"', text)
    assert len(claims) == 12
    assert [(designs[name].size_class, str(designs[name].points), name) for _, _, name in claims] == claims
    assert not any(designs[name].summary for _, _, name in claims)


def test_the_sample_has_a_fleet_action_and_a_landing_in_its_first_week():
    game = Playing(tomllib.loads(SAMPLE) | {"seed": "ember"})
    assert all(each.in_supply for each in (*game.state.squadrons.values(), *game.state.brigades.values()))
    moves = [{"unit": "Concord Van", "to": game.where("Ember Watch")}, {"unit": "Concord Lift", "to": "Ember"}]
    game.orders("Concord", move=moves, land=[{"unit": "1st Pathfinders", "at": "Brand/1"}]).turn()
    assert [game.battle(id).kind for id in game.pending] == ["naval", "ground"]
