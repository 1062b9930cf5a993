"""Each player hands in half of a result, and a played result stops the dice."""

import pytest

from fleetthrust.core.battle.results import ResultForm
from ftbridge import Campaign, Source
from ftbridge.commands.claims import BattleResult, open_claims
from ftbridge.store.side import Side
from tests.toy import figures, hurt, refusal, result

REDS, BLUES = result("T1-1", "Red", hurt("Red", 2)), result("T1-1", "Red", hurt("Blue", 3))
BOTH = {"Red": 2, "Blue": 3, "Green": 0}
# As the first release stored it in web.ftbridge.
FIRST_FORMAT = {
    "battle": "T1-1",
    "place": "Blue's gate",
    "forces": "d77ccf1d",
    "sides": [["Red"], ["Blue"]],
    "form": {"battle": "T1-1", "held_by": "Red", "ships": [{"name": "Blue Champion", "hull_lost": 3}], "brigades": []},
    "outcome": {
        "battle": "T1-1",
        "held_by": "Red",
        "fates": {"Blue/ship": {"status": None, "captured_by": None, "marks": {"hull": 3}, "elements": {}}},
    },
    "by": "Red",
    "agreed": ["Red"],
    "disputed_by": "Blue",
    "reason": "It was 2.",
}


def result_of(campaign):
    return BattleResult(Campaign.open(campaign.folder), "T1-1")


def hulls(campaign):
    return figures(Campaign.open(campaign.folder), "hull_lost")


def send(campaign, by, seen=None, **lost):
    ships = [{"name": f"{empire} Champion", "hull_lost": boxes} for empire, boxes in lost.items()]
    now = result_of(campaign)
    return now.send(ResultForm(battle="T1-1", held_by="Red", ships=ships), seen or now.seen, by)


def confirm(campaign, by):
    return result_of(campaign).confirm(result_of(campaign).seen, by)


def kept(campaign):
    return [{id: fate.marks["hull"] for id, fate in each.outcome.fates.items()} for each in result_of(campaign).earlier]


def test_two_halves_in_one_command_are_one_result(duelling):
    assert duelling.submit_results([REDS, BLUES]).amended == []
    assert hulls(duelling) == BOTH


@pytest.mark.parametrize("amend", [False, True])
def test_a_later_half_is_merged_and_either_may_be_sent_again(duelling, amend):
    duelling.submit_results([REDS])
    assert duelling.submit_results([BLUES], amend).amended == ["T1-1"]
    assert not duelling.submit_results([REDS]).changed
    assert (hulls(duelling), kept(duelling), duelling.verify()) == (BOTH, [], [])


@pytest.mark.parametrize("together", [False, True])
@pytest.mark.parametrize(
    ("other", "shown"),
    [
        (result("T1-1", "Red", hurt("Red", 5)), ["Red Champion", "2 hull", "5 hull"]),
        (result("T1-1", "Red", hurt("Red", 0)), ["Red Champion", "2 hull", "unhurt"]),
        (result("T1-1", "Blue", hurt("Blue", 1)), ["Who holds", '"Red"', '"Blue"']),
    ],
)
def test_a_clash_is_refused_with_both_accounts(duelling, together, other, shown):
    if not together:
        duelling.submit_results([REDS])
    words = refusal(duelling.submit_results, [other, REDS] if together else [other])
    assert [each for each in shown if each not in words] == []


def test_overruling_keeps_the_rest_and_what_was_replaced(duelling):
    duelling.submit_results([REDS, BLUES])
    duelling.submit_results([result("T1-1", "Red", hurt("Red", 5))], overrule=True)
    assert hulls(duelling) == BOTH | {"Red": 5}
    assert kept(duelling) == [{"Red/ship": 2, "Blue/ship": 3}]


def test_a_half_is_never_merged_with_the_dice(duelling):
    duelling.resolve(["T1-1"])
    assert "--amend" in refusal(duelling.submit_results, [result("T1-1", duelling.settled("T1-1").outcome.held_by)])


def test_a_file_is_merged_with_the_half_that_waits_on_the_pages(duelling):
    send(duelling, "Red", Red=2)
    assert "2 hull" in refusal(duelling.submit_results, [result("T1-1", "Red", hurt("Red", 4))])
    duelling.submit_results([BLUES])
    assert hulls(duelling) == BOTH


def test_a_file_rules_on_a_dispute(duelling):
    send(duelling, "Red", Red=1, Blue=9)
    result_of(duelling).dispute(result_of(duelling).seen, "Blue", "Red was not hit")
    duelling.submit_results([BLUES])
    assert (hulls(duelling), kept(duelling)) == (BOTH | {"Red": 0}, [{"Red/ship": 1, "Blue/ship": 9}])


def test_marks_from_an_old_page_do_not_take_back_a_correction(duelling):
    send(duelling, "Red", Red=7)
    old = result_of(duelling).seen
    send(duelling, "Red", Red=2)
    send(duelling, "Blue", old, Red=7, Blue=3)
    confirm(duelling, "Red")
    assert hulls(duelling) == BOTH


def test_nobody_is_taken_to_agree_to_their_own_losses_unseen(duelling):
    blank = result_of(duelling).seen
    send(duelling, "Red", Blue=9)
    send(duelling, "Blue", blank)
    assert [each.waits_for for each in open_claims(duelling.folder)] == [["Blue"]]


def test_a_player_adds_to_a_settled_result_once_the_opponent_confirms(duelling):
    blank = result_of(duelling).seen
    duelling.submit_results([REDS])
    send(duelling, "Blue", blank, Blue=3)
    assert (hulls(duelling)["Blue"], len(open_claims(duelling.folder, "Red"))) == (0, 1)
    confirm(duelling, "Red")
    assert (hulls(duelling), open_claims(duelling.folder)) == (BOTH, [])


def test_once_the_turn_is_over_only_the_referee_confirms_an_addition(duelling):
    duelling.submit_results([REDS, result("T1-2", "nobody"), result("T1-3", "Blue")])
    duelling.turn()
    send(duelling, "Blue", Red=2, Blue=3)
    confirm(duelling, "Red")
    assert hulls(duelling)["Blue"] == 0
    confirm(duelling, None)
    assert hulls(duelling) == BOTH


def test_a_player_s_change_to_a_settled_result_is_kept_for_the_referee(duelling):
    duelling.submit_results([REDS])
    assert "Only the referee" in refusal(send, duelling, "Red", Red=1)
    assert (hulls(duelling)["Red"], kept(duelling)) == (2, [{"Red/ship": 1}])


@pytest.mark.parametrize(
    "roll",
    [
        lambda war, **how: war.resolve(["t1-1"], **how),
        lambda war, **how: war.resolve(all=True, **how),
        lambda war, **how: war.autoplay(1, **how),
        lambda war, **how: war.turn(**how),
    ],
    ids=["resolve", "all", "autoplay", "deadline"],
)
def test_a_played_result_stops_the_dice_until_the_referee_overrules_it(duelling, roll):
    send(duelling, "Red", Blue=3)
    duelling.turn(carry=True)
    step = duelling.step
    assert "waits for Blue" in refusal(roll, duelling)
    assert Campaign.open(duelling.folder).step == step
    roll(duelling, overrule=True)
    assert (duelling.settled("T1-1").by_dice, kept(duelling)) == (True, [{"Blue/ship": 3}])


def test_a_result_whose_forces_have_changed_can_be_read_and_still_stops_the_dice(duelling):
    send(duelling, "Red", Blue=3)
    duelling.submit_results([result("T1-2", "nobody", hurt("Red", 4))])
    assert "forces have changed" in refusal(duelling.resolve, ["T1-1"])
    assert [("loses 3 hull" in str(each.lines), each.outcome) for each in result_of(duelling).earlier] == [(True, None)]
    duelling.submit_results([result("T1-1", "nobody")])
    assert hulls(duelling)["Blue"] == 0


def test_a_result_waits_again_when_its_confirming_is_undone(duelling):
    send(duelling, "Red", Blue=3)
    confirm(duelling, "Blue")
    Campaign.open(duelling.folder).undo()
    assert "waits for Blue" in refusal(duelling.resolve, ["T1-1"])


def test_status_tells_of_a_sent_result_only_to_those_in_the_battle(duelling):
    send(duelling, "Red", Blue=3)
    assert ["sent by Red" in str(duelling.status(each)) for each in (None, "Blue", "Green")] == [True, True, False]


def test_a_result_of_the_first_format_loads_with_its_dispute(duelling):
    Side(duelling.folder).put("claim/T1-1", FIRST_FORMAT)
    assert [each.disputes for each in open_claims(duelling.folder)] == [{"Blue": "It was 2."}]
    confirm(duelling, "Blue")
    assert hulls(duelling)["Blue"] == 3


def test_a_result_against_the_caretaker_waits_for_the_referee(duelling):
    duelling.leave("Blue")
    assert "waits for the referee" in send(duelling, "Red", Blue=3).summary


def test_halves_that_leave_the_holder_nothing_are_refused(tmp_path):
    war = Campaign.create(
        tmp_path,
        setup=Source(
            "setup.toml",
            """
            name = "Pair"
            rules = "fleet-thrust"
            empires = [{ name = "Red" }, { name = "Blue" }]
            systems = [{ name = "Aster", hex = "0303" }, { name = "Dray", hex = "0311" }]
            colonies = [
              { name = "Haven", at = "Aster", owner = "Red", size = 6 },
              { name = "Anvil", at = "Dray", owner = "Blue", size = 4 },
            ]
            designs = [{ name = "Cutter", mass = 30, hull = 9, thrust = 4, systems = ["beam-1", "firecon"] }]
            [[squadrons]]
            name = "First"
            owner = "Red"
            at = "0307"
            ships = [{ name = "Dart", design = "Cutter" }, { name = "Gale", design = "Cutter" }]
            [[squadrons]]
            name = "Picket"
            owner = "Blue"
            at = "0307"
            ships = [{ name = "Pike", design = "Cutter" }]
            """,
        ),
    )
    war.turn()
    halves = [result("T1-1", "Red", f'ships = [{{ name = "{n}", status = "destroyed" }}]') for n in ("Dart", "Gale")]
    assert "nothing left on the table" in refusal(war.submit_results, halves)


def test_status_names_a_conflicted_copy_to_the_referee_and_outlasts_a_damaged_file_of_results(duelling):
    (duelling.folder / "web (conflicted copy).ftbridge").write_bytes(b"")
    assert [len(duelling.status(each).data["notices"]) for each in (None, "Red")] == [1, 0]
    Side(duelling.folder).path.write_bytes(b"not a database" * 100)
    assert "damaged" in duelling.status("Red").data["notices"][0]
    assert "damaged" in refusal(duelling.resolve, ["T1-1"])
