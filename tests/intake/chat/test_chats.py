"""Whole chats and mails, and what they do to the orders that were sent before."""

from pathlib import Path

import pytest

from fleetthrust.core.problems import Refused
from fleetthrust.rulesets import RULE_SETS
from ftbridge import Campaign, Source
from ftbridge.intake.chat.grammar import Grammar
from ftbridge.intake.chat.paste import Pasted, header
from ftbridge.intake.order_sets import orders_in

CHATS = Path(__file__).with_name("chats")
FIRST = "[19:00, 14/03/2026] Ann: Orders for Red\nRed One to Alder\nbuild 2 Kite at Home"
TO_ALDER, TO_BIRCH = "move: unit Red One; to Alder", "move: unit Red One; to Birch"


def kites(count, at="Home"):
    return f"build: design Kite; at {at}; count {count}"


def small_war(folder):
    return Campaign.create(folder, setup=Source("setup.toml", (CHATS / "setup.toml").read_text("utf-8")))


@pytest.fixture
def war(tmp_path):
    return small_war(tmp_path / "war")


@pytest.fixture(scope="module")
def unchanged(tmp_path_factory):
    return small_war(tmp_path_factory.mktemp("chats") / "war")


def paste(war, text):
    return war.submit_orders([Source("chat", (CHATS / text).read_text("utf-8") if text.endswith(".txt") else text)])


def standing(war, empire="Red"):
    return sorted(map(str, orders_in(war.handed_in(war.ask(empire)) or {})))


def passed_over(done):
    return [int(each.split()[3].rstrip(",")) for each in done.lines + done.warnings if each.startswith("Passed over")]


def problems(war, text):
    with pytest.raises(Refused) as refused:
        paste(war, text)
    return refused.value.problems


@pytest.mark.parametrize(
    ("name", "passed"),
    [("reply-above-quote", [9]), ("discord-exporter", []), ("whatsapp-colon", []), ("whatsapp-notices", [1, 4])],
)
def test_each_program_gives_one_kite(war, name, passed):
    assert passed_over(paste(war, f"chat-{name}.txt")) == passed
    assert standing(war) == [kites(1)]


def test_small_talk_is_passed_over_and_listed(war):
    assert passed_over(paste(war, "chat-small-talk.txt")) == [1, 5, 7]
    assert (standing(war), standing(war, "Blue")) == ([kites(1), TO_ALDER], [kites(2, "Away")])


def test_a_follow_up_changes_the_move_and_the_build_stands(war):
    paste(war, FIRST)
    done = paste(war, "chat-follow-up.txt")
    assert standing(war) == [kites(2), TO_BIRCH]
    assert any(TO_ALDER in each and TO_BIRCH in each for each in done.warnings)


@pytest.mark.parametrize(
    ("line", "orders"),
    [
        ("hold Red One", [kites(2), "hold: unit Red One"]),
        ("build a Kite at Home", [kites(1), kites(2), TO_ALDER]),
        ("Red One to Brich\nRed One to Birch", [kites(2), TO_BIRCH]),
        ("Red One to Birch\nhold Red One\nred one to alder", [kites(2), TO_ALDER]),
    ],
)
def test_lines_add_and_the_later_for_a_unit_wins(war, line, orders):
    paste(war, FIRST)
    paste(war, f"[21:00, 14/03/2026] Ann: {line}")
    assert standing(war) == orders


@pytest.mark.parametrize(
    "later", ["Orders for Red\nRed One to Alder", 'empire = "Red"\nmove = [{ unit = "red one", to = "Alder" }]']
)
def test_a_header_or_a_file_replaces_and_lists_what_it_dropped(war, later):
    paste(war, FIRST)
    dropped = [each for each in paste(war, later).warnings if each.startswith("Dropped")]
    assert [kites(2) in each for each in dropped] == [True]
    assert len(standing(war)) == 1


def test_a_second_header_in_one_paste_lists_what_it_dropped_and_mends_a_slip(war):
    done = paste(war, "Orders for Red\nbiuld 2 Kite at Home\nOrders for Red\nRed One to Birch")
    assert standing(war) == [TO_BIRCH]
    assert any(each.startswith("Dropped line 2") for each in done.warnings)


@pytest.mark.parametrize("top", ["", "Orders for Red\n"])
def test_a_chat_pasted_again_doubles_nothing(war, top):
    chat = f"[19:00] Ann: {top}Red One to Birch\nbuild a Kite at Home\n[19:05] Ann: Red One to Alder\n"
    paste(war, chat)
    assert not paste(war, chat).changed
    doubled = paste(war, chat + chat)
    assert (doubled.changed, passed_over(doubled)) == (False, list(range(1, chat.count("\n") + 1)))
    assert standing(war) == [kites(1), TO_ALDER]
    paste(war, chat + "[20:00] Ann: build a Kite at Home")
    assert standing(war) == [kites(1), kites(1), TO_ALDER]


def test_a_build_that_stands_is_known_in_other_words(war):
    paste(war, "Orders for Red\nbuild Kite at Home")
    done = war.submit_orders([Pasted("chat", "build one kite at home.", "Red")])
    assert not done.changed
    assert any("not added again" in each for each in done.warnings)


@pytest.mark.parametrize("sender", ["Bob", "Blue player", "Cy"])
@pytest.mark.parametrize("together", [True, False])
def test_mentioning_a_ship_gives_no_power_over_it(war, sender, together):
    chat = f"{FIRST}\n[19:10, 14/03/2026] Bob: Orders for Blue\n"
    paste(war, chat)
    found = problems(war, chat * together + f"[21:00, 14/03/2026] {sender}: Red One to Birch")
    assert [each.line for each in found] == [5 if together else 1]
    assert standing(war) == [kites(2), TO_ALDER]


@pytest.mark.parametrize("line", ["Red's orders", "Orders for Red?", "Red orders please", "waiting for Red orders"])
def test_talk_of_an_empires_orders_does_not_empty_them(war, line):
    paste(war, FIRST)
    assert passed_over(paste(war, f"[20:00] Bob: Blue One to Birch\n[20:01] Cy: {line}")) == [2]
    assert standing(war) == [kites(2), TO_ALDER]


def test_a_sender_is_remembered_in_later_turns(war):
    paste(war, "[19:00] Ann: Orders for Red\n[19:01] Bob: Orders for Blue")
    war.turn()
    war.resolve(all=True)
    war.turn()
    paste(war, "[20:00] Bob: build a Kite at Away")
    assert (standing(war), standing(war, "Blue")) == ([], [kites(1, "Away")])


TALK = [
    *("Evening all", "\U0001f44d", "hold on, I'm driving", "train is late, sorry", "Good luck Blue!", "7 to 9"),
    *("I want to win", "see you at 7:30", "Orders for turn 2 are due on Thursday", "Orders for Red coming tonight"),
    *("I'm away next week", "Vigil is painted at last", "can I build a Kite at Home?", "Kate: hello", "nice move"),
    *("https://example.org/Red-One?to=Birch", "first time for everything", "Bis Donnerstag", "~~Red One to Birch~~"),
    *("who's bringing dice?", "<attached: Red One to Birch.jpg>", "my orders:", "Thursday 19:00", "[laughs]"),
]


@pytest.mark.parametrize("line", TALK)
def test_a_remark_is_passed_over(unchanged, line):
    done = unchanged.check_orders([Source("chat", f"[19:00] Ann: Red orders:\n{line}\nRed One to Alder")])
    assert (passed_over(done), done.summary) == ([2], "Orders from Red for turn 1.")


SLIPS = [
    *("biuld 2 Kites at Home", "bild a Kite at Home", "build 2 Kytes at Hoem", "build 2 Frobs at Nowhere"),
    *("2 Kites at Home", "2 more Kites please", "please build a Kite at Home", "build Kite", "I'll build a kite"),
    *("Red One Birch", "Red One -> Birch", "Red Oen to Brich", "Red One to", "Red One stays put", "Red One 0603"),
    *("send Red One to Birch", "everyone to Birch", "fleet to 0603", "hold Vgil", "hlod Red One", "hold Xyzzy"),
    *("all hold", "reserch: dice 2", "research 2 dice", "spy on Blue", "scratch that", "actually make that 3"),
    *("*Birch", "sorry, I meant Birch", "Oders for Red", "Orders for Rde", "Red One to Birch?", "mobe: Red One"),
]


@pytest.mark.parametrize("line", SLIPS)
def test_a_line_that_looks_like_an_order_and_fails_is_refused(unchanged, line):
    assert {each.line for each in problems(unchanged, f"[19:00] Ann: Orders for Red\n{line}")} == {2}


@pytest.mark.parametrize(
    ("text", "count"),
    [
        ("Red orders:\nbuild 2 Kites at Home.", 2),
        ("**Red's orders for turn 1**\nBuild three kites at Home", 3),
        ("Here are Red's orders: build a Kite at Home \U0001f680", 1),
        ("||Orders for Red||\n||build 2 x Kite at Home||", 2),
        ("Orders for Red: ||build 2x Kite at Home||", 2),
        ("Orders for Red\nbuild: design Kites; at Home; count two.", 2),
    ],
)
def test_the_ways_that_people_write(war, text, count):
    paste(war, text)
    assert [each.casefold() for each in standing(war)] == [kites(count).casefold()]


def test_an_order_after_a_bare_time_is_no_sender(war):
    paste(war, "[19:00] Ann: Orders for Red\n[19:01] research: dice 2")
    assert standing(war) == ["research: dice 2"]


@pytest.mark.parametrize("rules", ["conquest", "lightyear"])
def test_other_rule_sets_take_a_build_in_plain_words(tmp_path, rules):
    war = Campaign.create(tmp_path / "war", players=["Red", "Blue"], rules=rules, seed="x")
    build = next(each.example for each in war.choices("Red") if each.order == "build")
    paste(war, f"Red orders:\nbuild two {build['design']}s at {build['at']}.")
    assert war.handed_in(war.ask("Red"))["build"] == [{"design": build["design"], "at": build["at"], "count": 2}]


def test_a_far_fetched_hint_is_not_given(unchanged):
    found = problems(unchanged, "Orders for Red\nbuild 2 Dreadnought at Home\nRed One stays put\nbuild Kyte at Home")
    assert [each.nearest for each in found] == [None, None, "Kite"]


OLD, NEW = "Orders for Red\nbuild 5 Kite at Home", "Orders for Red\nbuild 1 Kite at Home"
WROTE, OUTLOOK = "On Sat, 14 Mar 2026 at 20:00, Ann <ann@example.org> wrote:", "From: Ann\nSent: 14 March 2026 20:00"


def quoted(text):
    return "\n".join(f"> {line}" for line in text.split("\n"))


@pytest.mark.parametrize(
    "mail",
    [
        f"{WROTE}\n{quoted(OLD)}\n\n{NEW}",
        f"{NEW}\n\n{WROTE}\n{OLD}",
        f"{NEW}\n\n-----Original Message-----\n{OUTLOOK}\nSubject: Orders for Red\n\n{OLD}",
        f"From: Ann\nSubject: RE: war\n\n{NEW}\n\n{OUTLOOK}\n\n{OLD}",
        f"Subject: Fwd: Orders for Red\n\nHere they are\n{quoted(NEW)}",
        quoted(f"{NEW}\n{WROTE}\n{quoted(OLD)}"),
        f"From: Ann\nSubject: war\n{OLD}\nFrom: Ann\nSubject: Re: war\n{NEW}",
        "Orders for Red\n> build 1 Kite at Home",
    ],
)
def test_quoted_lines_count_only_when_there_are_no_others(war, mail):
    paste(war, mail)
    assert standing(war) == [kites(1)]


def test_the_subject_of_an_answer_does_not_start_afresh(war):
    paste(war, FIRST)
    paste(war, f"From: Ann\nSubject: Re: Orders for Red\n\nRed One to Birch\n\n{WROTE}\n{quoted(OLD)}")
    assert standing(war) == [kites(2), TO_BIRCH]


@pytest.mark.parametrize("rules", RULE_SETS)
def test_any_rule_sets_orders_can_come_a_line_at_a_time_among_small_talk(tmp_path, rules):
    war = Campaign.create(tmp_path / "war", players=["Red", "Blue"], rules=rules, seed="x")
    ask = war.waiting[0]
    grammar, orders = Grammar(war.rule_set.order_forms[ask.name]), war.draft_orders(ask.empire, ask.name)
    if not orders_in(orders):
        choice = war.choices(ask.empire, ask.name)[0]
        orders[choice.order] = [choice.example] if grammar.orders[choice.order].many else choice.example
    lines = [grammar.write(*each) for each in orders_in(orders)]
    chat = [f"[19:00] Ann: {header(ask, 1)}", lines[0], "[19:01] Bob: Evening all, see you Thursday"]
    assert passed_over(paste(war, "\n".join(chat))) == [3]
    for _ in range(2):
        paste(war, "\n".join(["[20:00] Ann: " + lines[0], *lines[1:]]))
        assert standing(war, ask.empire) == sorted(map(str, orders_in(orders)))
