"""Every page gives the same forecast, and it comes true."""

from hypothesis import given, settings
from hypothesis import strategies as st

from tests.rulesets.fleet_thrust.playing import play, squadron

BUILDER = {"name": "Crane", "mass": 60, "hull": 12, "thrust": 2, "systems": ["cargo 20", "builder 300"]}


def red(treasury=0):
    return [{"name": "Red", "treasury": treasury}, {"name": "Blue"}]


def yards_shown(game):
    return game.runner.rules.reports.yards(game.runner.view("Red"), None)


def foreseen(game):
    return game.runner.rules.reports.briefing(game.runner.view("Red"), "Red").figures["forecast"]


def budget(game):
    """The Yards page's income and upkeep."""
    return [points for _, points in yards_shown(game).sections[0].table.rows[-2:]]


def test_the_yards_page_counts_the_upkeep_of_a_ship_that_will_be_launched():
    game = play(empires=red(1000)).orders("Red", build=[{"design": "Cruiser", "at": "Forge"}]).turn()
    assert budget(game) == [824, -13]  # 6 x 100 x 1.3737; half of a tenth of 250


def test_the_yards_page_does_not_count_on_a_surge_lasting():
    game = play()
    game.state.empires["Red"].government.surge = True
    assert budget(game) == [824, 0]


def test_a_date_allows_for_money_that_runs_out():
    # Of 824, each gets 400 and the first 24 more. The rest comes with the income of week 5.
    game = play()
    orders = {"build": [{"design": "Battleship", "at": "Forge", "count": 2, "pay": 400}]}
    assert "Battleship 2 will be ready in week 7." in game.check("Red", orders).effects
    assert [each["ready"] for each in yards_shown(game.orders("Red", orders).turn()).data[0]["queue"]] == [7, 7]


def test_a_report_counts_the_research_and_the_policy_that_wait_for_the_monthly_week():
    game = play().turn().orders("Red", research=[{"dice": 1}], policy=[{"declare": "squeeze"}]).turn(3)
    forecast = foreseen(game)
    assert (forecast["other"], forecast["income"]) == (-(25 * 4 + 83), 1236)


builds = st.fixed_dictionaries(
    {"design": st.sampled_from(["Scout", "Cruiser", "Battleship", "regular"]), "at": st.just("Forge")},
    optional={"count": st.integers(1, 3), "pay": st.sampled_from([3, 40, 150])},
)
ORDERS = {
    "build": st.lists(builds, min_size=1, max_size=3),
    "research": st.just([{"dice": 1, "repeat": True}]),
    "policy": st.sampled_from([[{"declare": "squeeze"}], [{"declare": "war", "enemy": "Blue"}]]),
    "stockpile": st.just([{"to": "construction", "amount": 200, "monthly": True}]),
    "spy": st.just([{"on": "Blue", "dice": 2}]),
    "scrap": st.just([{"unit": "Wall 1"}]),
    "mothball": st.just([{"unit": "Wall 2"}]),
    "found": st.just([{"at": "Hope"}]),
    "enlarge": st.just([{"at": "Forge", "capacity": 500}]),
    "erect": st.just([{"design": "Fort", "at": "Cinder.S"}]),
    "move": st.just([{"unit": "Works", "to": "0510"}]),
}


@settings(max_examples=12, deadline=None)
@given(
    orders=st.fixed_dictionaries({}, optional=ORDERS),
    treasury=st.sampled_from([0, 2000]),
    wait=st.integers(0, 3),
    locked=st.booleans(),
    fog=st.booleans(),
)
def test_with_no_new_orders_what_was_forecast_is_paid_and_units_are_ready_on_time(orders, treasury, wait, locked, fog):
    game = play(
        empires=red(treasury),
        designs=[BUILDER],
        sites=[{"name": "Hope", "at": "Cinder.N"}],
        squadrons=[squadron("Red", "Wall", "Cinder", "2 x Battleship"), squadron("Red", "Works", "Cinder", "Crane")],
        budget_lock=locked,
        fog=fog,
    ).turn(wait)
    while problems := game.check("Red", orders).problems:
        orders = {key: each for key, each in orders.items() if key != problems[0].path[0]}
    (line,) = [each for each in game.check("Red", orders).effects if each.startswith("Forecast")]
    game.orders("Red", orders).turn()
    said, came, dates, ready = {}, {}, {}, {}
    while game.week < 14:
        (yard,), forecast = yards_shown(game).data[:1], foreseen(game)
        assert yard["forecast"] == forecast
        said.setdefault(forecast["week"], set()).add((forecast["income"], forecast["upkeep"], forecast["left"]))
        waiting = {each["name"]: each["ready"] for each in (*yard["queue"], *yard["works"])}
        for name, week in waiting.items():
            dates.setdefault(name, set()).add(week if week and week < 14 else None)
        ready |= dict.fromkeys(dates.keys() - waiting.keys() - ready.keys(), game.week)
        if game.week % 4 == 1:
            income, upkeep = (
                sum(each.amount for each in game.postings("Red", kind) if each.turn == game.week)
                for kind in ("income", "upkeep")
            )
            came[game.week] = (income, upkeep, game.runner.game.balances["Red"]["treasury"])
        game.turn()
    assert f"{came[5][2]:,} in week 5" in line
    assert {week: said[week] for week in came if week in said} == {week: {came[week]} for week in came if week in said}
    assert dates == {name: {ready.get(name)} for name in dates}


def test_a_repair_at_the_end_of_a_voyage_is_foreseen():
    game = play(squadrons=[squadron("Red", "Lance", "0509")]).adjust("ship", name="Lance 1", hull_lost=8)
    game.orders("Red", repair=[{"unit": "Lance", "at": "Forge"}]).turn()
    forecast = foreseen(game)
    assert (forecast["other"], forecast["left"]) == (-50, game.turn(3).money("Red"))  # 250 x 8/20 / 2
