"""Orders as plain lines, typed or pasted from a chat."""

import random

import pytest
import tomli_w

from fleetthrust.core.problems import Refused
from ftbridge import Campaign, Source
from ftbridge.intake.chat.grammar import Grammar
from ftbridge.intake.chat.paste import Paste, Pasted, header
from tests.cli.terminal import Club
from tests.rulesets.fleet_thrust.playing import setup_of, squadron
from tests.toy import refusal

MOVE, BUILD = "Red First to Cinder.N", "build 2 Cruiser at Forge"
RED = {"move": [{"unit": "Red First", "to": "Cinder.N"}], "build": [{"count": "2", "design": "Cruiser", "at": "Forge"}]}
CHATS = {
    "typed": "{0}\n\n{1}",
    "WhatsApp, Android": "25/12/2026, 19:04 - Ann: {0}\n25/12/2026, 19:05 - Ann: {1} <This message was edited>",
    "WhatsApp, American": "12/25/26, 7:04\u202fPM - +1 555 0100: {0}\n{1}",
    "WhatsApp, iPhone": "\u200e[25/12/2026, 19:04:11] Ann Lee: {0}\r\n[25.12.26, 19:05:00] Ann Lee: {1}",
    "WhatsApp, web": "[19:04, 25/12/2026] Ann: {0}\n[7:05 pm, 25/12/2026] Ann: *{1}*",
    "Signal": "[2026-12-25 19:04] Ann: {0}\n{1}",
    "Telegram": "Ann Lee, [25.12.2026 19:04]\n{0}\n\nAnn Lee, [25.12.2026 19:05]\n{1}",
    "Telegram, Mac": "> Ann:\n{0}\n{1}",
    "Discord": "ann_lee \u2014 Today at 7:04 PM\n```\n{0}\n```\n[7:05 PM]ann_lee: {1} (edited)",
    "Slack": "Ann Lee\n  7:04 PM\n{0}\n7:05\n`{1}`",
    "Slack, one line": "Andy  [7:04 PM]\n{0}\n{1}",
    "mail": "On Fri, 25 Dec 2026 at 19:04, Ann <ann@example.org> wrote:\n> {0}\n>\n> {1}\nSent from my iPhone",
    "Discord, exported": "[3/14/2026 9:05 PM] ann\n{0}\n\n[3/14/2026 9:06 PM] ann\n{1}",
    "Discord, spoilers": "ann \u2014 Today at 7:04 PM\n||{0}\n{1}||",
    "WhatsApp, old": "14.03.26 21.05.09: Ann: {0}\n14.03.26 21.05.30: Ann: {1}",
    "full stops": "{0}.\n{1}! \U0001f680",
    "senders": "Ann: {0}\nAnn: {1}",
    "bullets": "\u2022 {0}\n2. {1}",
    "time after": "{0} 19:04\n{1}\n19:05",
}


def start(folder):
    names = ["Red First", "Road to Ruin", "Dart; \u201cthe Bold\u201d, II"]
    fleets = [*(squadron("Red", each, "Cinder") for each in names), squadron("Blue", "Shadow", "Tarn")]
    fleets += [squadron("Red", "Home", "Cinder"), squadron("Blue", "Home", "Tarn")]
    setup = setup_of(squadrons=fleets)
    setup["empires"][0]["treasury"] = 5000
    return Campaign.create(folder, setup=Source("setup.toml", tomli_w.dumps(setup)))


@pytest.fixture(scope="module")
def war(tmp_path_factory):
    return start(tmp_path_factory.mktemp("lines") / "war")


def read(campaign, text):
    paste = Paste(campaign._now, Source("chat", text))
    assert paste.problems == []
    return [each.data for each in paste.documents]


@pytest.mark.parametrize("chat", CHATS)
def test_chat_noise_is_stripped(war, chat):
    text = CHATS[chat].format(MOVE, BUILD)
    assert read(war, text) == [{"empire": "Red", **RED}]
    assert war.check_orders([Source("chat", text)]).summary == "Orders from Red for turn 1."


@pytest.mark.parametrize("unit", ["Road to Ruin", "\u201cRoad to Ruin\u201d"])
def test_the_valid_names_say_where_a_name_ends(war, unit):
    assert read(war, f"{unit} to Tarn")[0]["move"] == [{"unit": "Road to Ruin", "to": "Tarn"}]


def test_a_name_with_punctuation_reads_back(war):
    order = {"ships": ["Dart; \u201cthe Bold\u201d, II", "Home"], "to": 'A "B"'}
    line = Grammar(war.rule_set.order_forms["orders"]).write("transfer", order)
    assert read(war, line)[0]["transfer"] == [order]


def test_each_senders_lines_stay_with_that_senders_empire(war):
    text = (
        "[19:01] Ann: Orders for Red, turn 1\n[19:02] Bob: Shadow to Cinder\n"
        "[19:03] Ann: research: dice 2\n[19:04] Bob: hold Home"
    )
    assert read(war, text) == [
        {"empire": "Red", "turn": "1", "research": [{"dice": "2"}]},
        {"empire": "Blue", "move": [{"unit": "Shadow", "to": "Cinder"}], "hold": [{"unit": "Home"}]},
    ]


@pytest.mark.parametrize("text", ["Home to Tarn.N", "research: dice 1", f"{MOVE}\nShadow to Cinder"])
def test_the_empire_is_never_guessed(war, text):
    assert "line 1: Whose orders are these?" in refusal(war.check_orders, [Source("chat", text)])


def test_every_problem_has_its_line_and_the_nearest_phrase(war):
    text = "Orders for Red, turn 2\nbiuld 2 Cruiser at Forge\nRed Frist to Tarn\n"
    text += "research: dice lots\nadpot:\nI want to win"
    with pytest.raises(Refused) as refused:
        war.check_orders([Source("chat", text)])
    found = refused.value.problems
    assert [each.line for each in found] == [1, 2, 3, 4, 5]
    assert [found[n].nearest for n in (1, 2, 4)] == ["build COUNT DESIGN at ...", "Red First", "adopt: pay ..."]


@pytest.mark.parametrize("text", ["", "[19:04] Ann: <Media omitted>"])
def test_a_paste_with_nothing_in_it(war, text):
    assert "There are no orders in this." in refusal(war.check_orders, [Source("chat", text)])


def test_broken_toml_gets_the_errors_of_toml(war):
    assert "not an order" not in refusal(war.check_orders, [Source("red.txt", 'empire = "Red\nmove = [')])


def test_a_rule_set_with_no_phrases_and_a_decision_in_mid_turn(gates):
    gates.submit_orders([Source("chat", "Orders for Red\nchallenge: Blue\nOrders for Green")])
    gates.turn()
    assert gates.submit_orders([Pasted("chat", "fight: no", "Blue")]).lines == ["Blue pays."]


def test_standard_input(tmp_path):
    club = Club(tmp_path / "club", "--sample", "ember-reach")
    done = club.run("orders", "submit", "-", "--empire", "concord", answers=["Ann: build Shrike at Beacon"])
    assert "Orders from Concord for turn 1." in done.stdout


def test_every_choice_of_a_played_campaign_reads_back(tmp_path):
    campaign, seen = Campaign.create(tmp_path / "war", sample="ember-reach", seed="reach"), set()
    for _ in range(3):
        for ask in campaign.waiting:
            form = campaign.rule_set.order_forms[ask.name]
            choices = campaign.choices(ask.empire)
            lines = [f"{header(ask, 1)}\n{Grammar(form).write(each.order, each.example)}" for each in choices]
            for choice, text in zip(choices, lines, strict=True):
                [data] = read(campaign, text)
                value = [choice.example] if isinstance(choice.example, dict) else choice.example
                meant = {"empire": ask.empire, "turn": 1, choice.order: value}
                assert form.model_validate(data) == form.model_validate(meant)
                seen.add(choice.order)
        campaign.autoplay(2)
    assert {"move", "build", "land", "transfer", "research", "treaty"} <= seen


def test_any_text_gives_orders_or_problems(war):
    dice = random.Random(6)
    words = [*" ".join(CHATS.values()).split(" "), *f'{MOVE} {BUILD} via ; , : " \u201c = \0 \u00b2 -1 ships'.split()]
    words += ["\n", "\n", "\nmove:", "\ntransfer:", "\nseat:", "\nresearch:", "\nhold", "\nOrders for Red", "9" * 5000]
    for _ in range(200):
        text = dice.choice(["", "Orders for Red\n"]) + " ".join(dice.choices(words, k=dice.randrange(14)))
        try:
            assert war.check_orders([Source("chat", text)]).summary.startswith("Orders from")
        except Refused as refused:
            assert refused.problems
