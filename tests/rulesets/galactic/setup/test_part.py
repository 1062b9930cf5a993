from collections import Counter

from fleetthrust.core.dice import Dice
from tests.rulesets.galactic.support import (
    begin,
    numbered,
    sample,
    war_of,
)
from tests.support import SHARED, needs_shared


def unowned(planet_list=None):
    teams = [{"name": side, "side": side, "planets": [name]} for side, name in (("regime", "A"), ("insurgent", "B"))]
    text = "\n".join(planet_list or begin(sample()).rules.tables.galactic.planets)
    text += "\n98. A (I.1) -- Industrial\n99. B (I.1) -- Industrial"
    return war_of(begin({"rules": "galactic", "seed": "s", "teams": teams, "planet_list": text}))


def assert_the_totals(war):
    planets = list(war.state.planets.values())[:-2]
    assert len(planets) == 51
    assert Counter(each.level for each in planets) == {1: 3, 2: 10, 3: 21, 4: 11, 5: 6}
    sectors = {"agricultural": 12, "industrial": 16, "commercial": 9, "geological": 14}
    assert Counter(each.sector for each in planets) == sectors
    assert (sum(map(war.sv, planets)), sum(map(war.gc, planets))) == (3970, 18050)
    assert sum(each.leg for each in planets) == 374
    worth = {n: (war.sv(each), war.gc(each)) for n, each in numbered(war).items() if n in (1, 2, 5, 9, 27)}
    assert worth == {1: (110, 500), 2: (50, 150), 5: (20, 350), 9: (120, 400), 27: (70, 400)}


def test_the_bundled_planets_have_the_figures_of_the_rules():
    assert_the_totals(unowned())


@needs_shared
def test_the_original_list_loads_as_it_is_printed():
    text = next((SHARED / "seeds").glob("002_*")).read_text("utf-8")
    assert_the_totals(unowned(text.partition("GALACTIC ECONOMY")[0].splitlines()))


def test_a_generated_start_is_the_same_for_both_teams():
    rules = begin(sample()).rules
    for seed in "abcde":
        war = war_of(begin(rules.setup.generate(["Ash", "Birch"], Dice(seed, 0)) | {"rules": "galactic", "seed": seed}))
        picks = [[war.state.planets[name] for name in (t.hq, t.support, *t.targets)] for t in war.state.teams.values()]
        ash, birch = ([(war.sv(each), war.gc(each), each.leg) for each in own] for own in picks)
        assert ash == birch
