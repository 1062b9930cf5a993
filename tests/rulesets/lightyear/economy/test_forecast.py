"""With no new orders, politics or battles, what the pages foretell is what happens."""

import re

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from fleetthrust.core.engine import journal
from fleetthrust.rulesets.lightyear.economy.forecast import forecast
from tests.rulesets.lightyear.support import begin, play_week, sample

TERN, OCHRE = "Tern League", "Ochre Crown"


def quiet(**rulings):
    return begin({**sample(), "settings": {"politics": False, **rulings}})


def report(runner):
    return {each.title: each for each in runner.rules.reports.briefing(runner.view(TERN), TERN).sections}


def promised(runner):
    view = runner.view(TERN)
    month = re.search(r"week (\d+).*income (\d+).*maintenance (\d+)(?:\D+(\d+))?", report(runner)["Economy"].lines[1])
    work = runner.rules.reports.yards(view, None).data["empires"][0]["work"]
    forces = [each for each in runner.rules.status(view).data["task_forces"] if each["owner"] == TERN]
    return (
        (int(month[1]), int(month[2]), int(month[4] or month[3])),
        {each["name"]: each["ready"] for each in work},
        {each["name"]: int(each["arrives"].split()[1]) for each in forces if each["arrives"]},
    )


def posted(runner, kind, week):
    return sum(
        e.amount for e in runner.record.postings if (e.kind, e.turn) == (kind, week) and TERN in (e.payer, e.payee)
    )


builds = st.fixed_dictionaries(
    {"design": st.sampled_from(["Picket", "Lancer", "Bulwark", "Rifles"]), "at": st.just("Lantern")},
    optional={"count": st.integers(1, 3), "pay": st.integers(1, 60)},
)


@settings(max_examples=20, deadline=None, derandomize=True)
@given(
    st.lists(builds, max_size=3),
    st.integers(0, 130),
    st.booleans(),
    st.sampled_from(["none", "squeeze", "bread-and-circuses"]),
    st.sampled_from(["Eddy", "Keel", "Mizzen"]),
    st.booleans(),
    st.integers(0, 3),
)
@example([{"design": "Lancer", "at": "Lantern", "pay": 10}], 130, False, "none", "Keel", True, 0)
def test_what_is_forecast_is_what_happens(build, stock, monthly, policy, to, locked, wait):
    runner = quiet(budget_lock=locked)
    orders = {"build": build, "policy": {"declare": policy}, "move": {"force": "Vanguard", "to": to}}
    stockpile = [{"to": "construction", "amount": stock, "monthly": monthly}]
    play_week(runner, {"empire": TERN, "stockpile": stockpile, **orders})
    for _ in range(wait):
        play_week(runner)
    (week, income, upkeep), ready, arrivals = promised(runner)
    launched, arrived = {}, {}
    while (turn := runner.game.turn) < 14:
        play_week(runner)
        war = runner.rules.war(runner.game.state)
        launched = {each.name: turn + 1 for each in war.units_of(TERN) if each.name in ready} | launched
        arrived = {each.name: turn for each in war.forces_of(TERN) if each.name in arrivals and each.at} | arrived
    assert (posted(runner, "income", week), posted(runner, "upkeep", week)) == (income, upkeep)
    assert launched == {name: when for name, when in ready.items() if when and when <= 14}
    assert arrived == arrivals


def test_it_counts_a_ship_and_a_colony_that_are_yet_to_be_finished():
    runner = quiet()
    play_week(
        runner,
        {
            "empire": TERN,
            "stockpile": [{"to": "construction", "amount": 100}],
            "build": [{"design": "Lancer", "at": "Lantern"}],
            "move": {"force": "Train", "to": "Dunlin"},
        },
    )
    # A Lancer costs 45, so 5 a month, or 3 at peace.
    assert promised(runner) == ((5, 274, posted(runner, "upkeep", 1) + 3), {"Lancer 5": 3}, {})
    play_week(runner, {"empire": TERN, "colonise": [{"at": "Dunlin"}]})
    assert promised(runner)[0][1] == 288  # 21 x 10 x 1.374


def test_it_does_not_pay_this_week_twice_while_a_battle_waits():
    runner = quiet()
    for empire, force in ((TERN, "Vanguard"), (OCHRE, "Crown Fleet")):
        runner.play(journal.Orders({"empire": empire, "move": {"force": force, "to": "Eddy"}}))
    play_week(runner)
    build = [{"design": "Picket", "at": "Lantern", "pay": 5}]
    runner.game.balances[TERN]["construction"] = 14
    runner.play(journal.Orders({"empire": TERN, "build": build}))
    runner.play(journal.Turn())
    assert runner.pending
    assert promised(runner)[1] == {"Picket 3": 6}  # 14 takes weeks 2, 3 and 4, and then two more


def test_a_surge_ends_with_its_month_and_an_empire_that_is_out_earns_nothing():
    runner = quiet()
    war, own = runner.rules.war(runner.game.state), runner.game.state.empires[TERN]
    own.polity.surge = True
    assert forecast(war, TERN, 1, runner.game.balances).month.income.amount == 274
    own.out = True
    assert forecast(war, TERN, 1, runner.game.balances).month is None


@pytest.mark.parametrize(("force", "week"), [("Scouts", 2), ("Vanguard", 3)])
def test_a_move_names_the_week_of_arrival(force, week):
    runner = quiet()
    play_week(runner, {"empire": TERN, "move": {"force": force, "to": "Keel"}})  # 12 light years, at 6 or at 4
    assert any(f"arriving in week {week}" in each.text for each in runner.record.events)


def test_a_briefing_gives_one_treasury():
    runner = quiet()
    whole = 274 - posted(runner, "upkeep", 1)
    play_week(runner, {"empire": TERN, "stockpile": [{"to": "construction", "amount": 100}]})
    sections = report(runner)
    assert re.findall(r"\d+", sections["Economy"].lines[0]) == [str(whole - 100), "100", str(whole)]
    assert (sections["Empires"].table.columns[1], sections["Empires"].table.rows[0][1]) == ("Unspent", whole)
