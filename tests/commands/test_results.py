"""Results: handed in, handed in again, left to the dice, and amended."""

import pytest

from fleetthrust.core.battle.results import ResultForm
from ftbridge import Campaign, Source
from tests import toy
from tests.toy import figures, hurt, orders, refusal, result

RED_WINS = result("T1-1", "Red", hurt("Blue", 3))


def test_a_result_is_told_in_words_and_a_check_changes_nothing(duelling):
    checked = duelling.check_results([RED_WINS])
    assert (checked.changed, Campaign.open(duelling.folder).pending) == (False, ["T1-1", "T1-2"])
    assert "Blue Champion (Blue) loses 3 hull (7 of 10 left)." in checked.lines
    assert duelling.submit_results([RED_WINS]).lines == checked.lines
    assert duelling.pending == ["T1-2", "T1-3"]
    assert next(duelling.battle("t1-1").units).name == "Red Champion"


def test_a_result_entered_by_hand_is_the_same_as_its_file(duelling):
    form = ResultForm(battle="t1-1", held_by="red", ships=[{"name": "blue champion", "hull_lost": 3}])
    duelling.submit_results([form])
    by_hand = duelling.status(), duelling.settled("T1-1")
    duelling.undo()
    duelling.submit_results([RED_WINS])
    assert (duelling.status(), duelling.settled("T1-1")) == by_hand


@pytest.mark.parametrize(
    "text", ["", "Red won, I think", 'battle = "T1-2"', 'battle = "T1-2"\nheld_by = "Red"\nships = [{ name = "Gre']
)
def test_an_unreadable_result_loses_nobody_and_holds_back_the_good_one(duelling, text):
    before = duelling.status()
    assert "bad.toml" in refusal(duelling.submit_results, [RED_WINS, Source("bad.toml", text)])
    assert duelling.status() == Campaign.open(duelling.folder).status() == before


def test_a_result_sent_twice_changes_nothing_even_turns_later(duelling):
    raid = result("T1-3", "Red", 'brigades = [{ name = "Blue Guard", points_lost = 1000 }]')
    duelling.submit_results([RED_WINS, RED_WINS, raid, result("T1-2", "nobody")])
    duelling.turn()
    duelling.turn()
    step = duelling.step
    assert not duelling.submit_results([raid, RED_WINS]).changed
    assert not duelling.submit_results([raid], amend=True).changed
    assert (duelling.step, duelling.view().state.realms["Blue"].guard_lost) == (step, 1000)


def test_files_may_name_a_battle_that_another_of_them_raises_in_any_order(duelling):
    assert duelling.submit_results([result("T1-3", "Red"), RED_WINS]).summary == "Result of T1-1 and T1-3."


def test_a_different_result_needs_amending(duelling):
    other = result("T1-1", "Blue")
    assert "Two different results" in refusal(duelling.submit_results, [RED_WINS, other], amend=True)
    duelling.submit_results([RED_WINS])
    words = refusal(duelling.submit_results, [other])
    assert words.startswith("T1-1.toml, line 1")
    assert "--amend" in words


def test_resolving_all_takes_in_the_battles_that_follow(duelling):
    assert duelling.resolve(all=True).summary == "Dice settled T1-1, T1-2, T1-3 and T1-4."
    assert not duelling.resolve(all=True).changed
    assert "already settled" in refusal(duelling.resolve, ["T1-1"])


def test_resolving_an_unknown_battle_settles_none(duelling):
    assert 'Did you mean "T1-2"' in refusal(duelling.resolve, ["T1-1", "T2-2"])
    assert duelling.pending == ["T1-1", "T1-2"]


def test_an_amendment_is_previewed_leaves_other_results_standing_and_is_undone_whole(duelling):
    duelling.submit_results([RED_WINS])
    duelling.submit_results([result("T1-2", "nobody", hurt("Green", 5))])
    before, better = duelling.status(), [result("T1-1", "Red", hurt("Blue", 6))]

    preview = duelling.submit_results(better, amend=True, dry_run=True)
    assert (preview.changed, preview.amended, Campaign.open(duelling.folder).status()) == (False, ["T1-1"], before)
    assert "Was: Blue Champion (Blue) loses 3 hull (7 of 10 left)." in preview.lines
    assert "Now: Blue Champion (Blue) loses 6 hull (4 of 10 left)." in preview.lines
    assert "The result of T1-2 stands." in preview.lines

    duelling.submit_results(better, amend=True)
    assert figures(duelling, "hull_lost") == {"Red": 0, "Blue": 6, "Green": 5}
    assert not duelling.submit_results(better).changed
    duelling.undo()
    assert (duelling.status(), duelling.verify()) == (before, [])


def test_amending_takes_back_the_money_and_can_be_done_again(duelling):
    duelling.submit_results([RED_WINS, result("T1-3", "Red")])
    done = duelling.submit_results([result("T1-3", "Blue")], amend=True)
    assert "Red's treasury is 600 instead of 650." in done.lines
    assert "raiding" not in [line.kind for line in duelling.ledger()]
    duelling.submit_results([result("T1-3", "Red"), result("T1-1", "Red"), result("T1-2", "nobody")], amend=True)
    assert (figures(duelling, "treasury")["Red"], figures(duelling, "hull_lost")["Blue"]) == (650, 0)
    assert (duelling.pending, duelling.verify()) == ([], [])


def test_a_dice_result_can_be_amended_and_no_other_is_rolled_again(duelling):
    duelling.resolve(["T1-1", "T1-2"])
    winner, other = duelling.settled("T1-2").outcome.held_by, duelling.settled("T1-1")
    duelling.submit_results([result("T1-2", winner, 'ships = [{ name = "Red Champion", hull_lost = 9 }]')], amend=True)
    assert (duelling.settled("T1-1"), duelling.settled("T1-2").by_dice) == (other, False)
    assert {roll.purpose[:4] for roll in duelling.rolls(1)} == {"T1-1"}


def test_a_battle_that_dice_settled_at_its_deadline_can_be_amended(duelling):
    duelling.submit_results([result("T1-2", "nobody")])
    duelling.turn(carry=True)
    duelling.turn()
    assert (duelling.settled("T1-1").by_dice, duelling.pending) == (True, ["T2-1"])
    winner = duelling.settled("T1-1").outcome.held_by
    duelling.submit_results([result("T1-1", winner, hurt(winner, 1))], amend=True)
    assert (sum(figures(duelling, "hull_lost").values()), duelling.pending) == (1, ["T2-1"])


def test_amending_renumbers_no_battle_and_uses_no_id_twice(duelling):
    duelling.submit_results([RED_WINS, result("T1-2", "Green")])
    done = duelling.submit_results([result("T1-1", "nobody")], amend=True)
    assert "T1-3 is no longer waiting to be fought." in done.lines
    assert [(each.id, each.empires) for each in duelling.battles()] == [("T1-4", ["Green", "Red"])]
    duelling.submit_results([result("T1-1", "Blue")], amend=True)
    assert {each.id: each.empires for each in duelling.battles()} == {"T1-4": ["Green", "Red"], "T1-5": ["Blue", "Red"]}


@pytest.mark.parametrize("holder", ["nobody", "Blue"])
def test_a_later_result_that_no_longer_fits_is_named(duelling, holder):
    duelling.submit_results([RED_WINS, result("T1-3", "Red")])
    before = duelling.status()
    assert "the result of T1-3 would no longer fit" in refusal(duelling.submit_results, [result("T1-1", holder)], True)
    assert Campaign.open(duelling.folder).status() == before


def test_a_battle_of_an_earlier_turn_is_amended_unless_later_orders_depend_on_it(duelling):
    duelling.submit_results([result("T1-1", "nobody", hurt("Blue", 3)), result("T1-2", "nobody")])
    duelling.turn()
    duelling.submit_orders([orders("Blue", "mend = 2")])
    duelling.turn()
    words = refusal(duelling.submit_results, [result("T1-1", "nobody", hurt("Blue", 1))], amend=True)
    assert "Blue's orders for turn 2" in words
    duelling.submit_results([result("T1-1", "nobody", hurt("Blue", 8))], amend=True)
    assert (duelling.turn_number, figures(duelling, "hull_lost")["Blue"], duelling.verify()) == (3, 6, [])
    assert [line.kind for line in duelling.ledger("Blue")] == ["opening", "income", "income", "repair", "income"]


def test_nothing_is_amended_once_the_rules_play_the_past_differently(duelling, monkeypatch):
    duelling.submit_results([RED_WINS, result("T1-3", "Red")])
    monkeypatch.setattr(toy, "LOOT", 60)
    assert "do not play the steps" in refusal(duelling.submit_results, [result("T1-1", "Red")], amend=True)
    assert figures(Campaign.open(duelling.folder), "treasury")["Red"] == 650


def test_a_credit_is_added_later_and_kept_until_it_is_taken_away(duelling):
    def hand_in(keys, more="", **how):
        ships = f'ships = [{{ name = "Blue Champion", status = "destroyed"{keys} }}{more}]'
        duelling.submit_results([result("T1-1", "Red", ships)], **how)
        settled = duelling.settled("T1-1")
        names = {unit.id: unit.name for unit in settled.battle.units}
        return [names[fate.destroyed_by] for fate in settled.outcome.fates.values() if fate.destroyed_by]

    assert hand_in("") == []
    assert hand_in(', destroyed_by = "red champion"') == ["Red Champion"]
    assert hand_in("") == ["Red Champion"]
    assert hand_in("", ', { name = "Red Champion", hull_lost = 2 }', amend=True) == ["Red Champion"]
    assert "destroyed by Red Champion" in refusal(hand_in, ', destroyed_by = "nobody"')
    assert hand_in(', destroyed_by = "nobody"', amend=True) == []
