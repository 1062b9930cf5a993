from fleetthrust.core.engine import journal
from fleetthrust.rulesets.galactic.economy import income
from tests.rulesets.galactic.support import (
    BLUE,
    RED,
    adjust,
    begin,
    numbered,
    run,
    sample,
    war_of,
)


def test_hq_support_leaders_and_victory_points_give_the_limit_and_income():
    runner = begin(sample() | {"centres": []})
    war = war_of(runner)
    war.state.teams[BLUE].targets[1] = "Wildacre"
    hq, support = numbered(war)[1], numbered(war)[9]
    assert (war.sv(hq), war.gc(hq), war.sv(support), war.gc(support)) == (210, 600, 140, 450)
    assert (war.unit_limit(RED), income.total_income(war, RED)) == (440, 1200)
    adjust(runner, "story", team=RED, words=9999)
    assert (war.unit_limit(RED), income.total_income(war, RED)) == (444, 1220)
    adjust(runner, "money", empire=RED, amount=19500 - runner.game.balances[RED]["treasury"])
    assert run(runner, hours=168) == 168
    assert runner.game.balances[RED]["treasury"] == 20000
    hq.centres = ["stronghold", "market"]
    assert (war.sv(hq), war.gc(hq)) == (260, 650)


def test_the_alternative_rulings_on_income_points_and_moons():
    runner = begin(sample(**{"income-scope": "all-owned", "vp-bonus": "piles-up", "moon-hop": "formula"}))
    war, usual = war_of(runner), war_of(begin(sample()))
    assert income.total_income(war, RED) - income.total_income(usual, RED) == 350 + 450  # Gantry and Outmarket
    assert war.hours_between(numbered(war)[27], numbered(war)[26]) == 28
    adjust(runner, "victory-points", team=RED, points=4)
    run(runner, hours=2 * 168)
    assert war.unit_limit(RED) == usual.unit_limit(RED) + 8


def test_the_income_and_the_hour_shown_come_true():
    runner = begin(sample(muster="built"))
    runner.play(journal.Orders({"empire": RED, "build": [{"design": "Gannet Battlecruiser", "at": "Aurelmark"}]}))
    runner.play(journal.Turn(options={"hours": 1}))
    shown = runner.rules.reports.briefing(runner.view(RED), RED).figures
    runner.play(journal.Turn())
    assert runner.game.balances[RED]["treasury"] == shown["treasury"] + shown["income"]
    assert not runner.game.state.forces.craft
    runner.play(journal.Turn())
    assert (runner.game.state.hour, len(runner.game.state.forces.craft)) == (shown["works"][0]["due"], 1) == (336, 1)
