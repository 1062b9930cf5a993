"""What `orders check` foresees, and the rule set's part of a report."""

from tests.rulesets.fleet_thrust.playing import play, squadron

RICH = [{"name": "Red", "treasury": 1000}, {"name": "Blue"}]


def report(game, empire="Red"):
    return game.runner.rules.reports.briefing(game.runner.view(empire), empire)


def test_the_forecast_comes_true_when_no_more_orders_are_given():
    game = play(empires=RICH, squadrons=[squadron("Red", "Lance", "Cinder", "Battleship")])
    build = [{"design": "Cruiser", "at": "Forge", "pay": 50}, {"design": "Scout", "at": "Forge"}]
    now, (line,) = game.money("Red"), [each for each in game.check("Red", build=build).effects if "Forecast" in each]
    game.orders("Red", build=build).turn()
    foreseen = report(game).figures["forecast"]
    game.turn(3)
    assert f"{now:,} now, {now - 50 - 21:,} after these orders, and {game.money('Red'):,} in week 5" in line
    assert "150 more to the yards" in line
    assert (foreseen["week"], foreseen["left"]) == (5, game.money("Red"))


def test_it_warns_of_upkeep_that_cannot_be_met_and_is_right():
    fleet = [squadron("Red", f"No. {number} Wall", "Cinder", "2 x Battleship") for number in range(60)]
    game = play(empires=RICH, squadrons=fleet)
    assert any("Upkeep in week 5" in each for each in game.check("Red").warnings)
    assert not game.check("Blue").warnings
    assert any("upkeep is unpaid" in each for each in report(game.turn(4)).attention)


def test_it_warns_of_a_move_that_ends_one_hex_beyond_supply():
    game = play(squadrons=[squadron("Red", "Lance", "Cinder")], supply_range=4)
    assert game.check("Red", move=[{"unit": "Lance", "to": "0509"}]).warnings == []
    assert game.check("Red", move=[{"unit": "Lance", "to": "0510"}]).warnings == [
        "Lance will be out of supply at 0510, as things stand."
    ]


def test_it_warns_of_a_month_with_under_a_tenth_of_the_cost_paid():
    def warnings(pay):
        return play(empires=RICH).check("Red", build=[{"design": "Cruiser", "at": "Forge", "pay": pay}]).warnings

    assert "minimum" in warnings(6)[0]  # 4 x 6 is under 25
    assert warnings(7) == []


def test_an_offer_needs_attention_until_it_is_answered():
    game = play().orders("Blue", treaty=[{"with": "Red", "terms": "peace"}]).turn()
    assert report(game).attention == ["Blue offers you peace. Offer the same to accept."]
    assert report(game.orders("Red", treaty=[{"with": "Blue", "terms": "peace"}]).turn()).attention == []


def test_the_forecast_spends_the_stockpile_before_the_treasury():
    game = play(empires=RICH)
    orders = {"stockpile": [{"to": "construction", "amount": 120}]}
    orders["build"] = [{"design": "Cruiser", "at": "Forge", "pay": 50}]
    now, line = game.money("Red"), "\n".join(game.check("Red", orders).effects)
    assert f"{now:,} now, {now - 120:,} after these orders" in line
    assert "80 more to the yards" in line
    assert f"{game.orders('Red', orders).turn(4).money('Red'):,} in week 5" in line


def test_it_warns_of_the_weeks_that_end_beyond_supply_on_the_way():
    # Two hexes a week down column 05: supply reaches 0507 from Forge, and 0515 from Dell.
    systems = [{"name": "Cinder", "hex": "0505"}, {"name": "Marl", "hex": "0517"}]
    colonies = [
        {"name": name, "at": at, "owner": "Red", "size": 2} for name, at in (("Forge", "0505"), ("Dell", "0517"))
    ]
    game = play(systems=systems, colonies=colonies, squadrons=[squadron("Red", "Lance", "Cinder")], supply_range=2)
    assert game.check("Red", move=[{"unit": "Lance", "to": "Marl"}]).warnings == [
        "Lance will be out of supply on the way, at 0509, 0511 and 0513, as things stand."
    ]
