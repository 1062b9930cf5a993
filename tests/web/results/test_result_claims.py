"""Sending, confirming and disputing results, with no script, on a rule set that has no designs."""

import html
import re

import pytest

from ftbridge import Campaign
from ftbridge.commands.claims import open_claims
from ftbridge.links import Links
from ftbridge.web.app import create_app
from tests import toy
from tests.web.visiting import battle_link

RED_WINS = {"held_by": "Red", "u2.hull": "3"}
BLUE_WINS = {"held_by": "Blue", "u1.hull": "5"}


class Phone:
    """Posts from the page that it last loaded, however stale that is."""

    def __init__(self, folder, link, battle):
        self.client, self.url = create_app(folder).test_client(), f"/{link}/results/{battle}"
        self.look()

    def look(self):
        return self._read(self.client.get(self.url))

    def press(self, button, fields=()):
        sent = self.hidden | dict(fields) | {"do": button}
        return self._read(self.client.post(self.url, data=sent, follow_redirects=True))

    def _read(self, answer):
        self.status = answer.status_code
        self.hidden = dict(re.findall('type="hidden" name="(form_token|forces|seen)" value="(.*?)"', answer.text))
        return html.unescape(answer.text)


@pytest.fixture
def open_as(duelling):
    links = Links(duelling.folder)

    def opened(who, battle="T1-1"):
        link = (
            links.referee()
            if who == "referee"
            else battle_link(duelling.folder, battle)
            if who == "link"
            else links.player(who)
        )
        return Phone(duelling.folder, link, battle)

    return opened


def rows(page):
    return [" ".join(re.sub("<.*?>", " ", each).split()) for each in re.findall("<tr.*?</tr>", page, re.DOTALL)]


def hull_lost(campaign):
    return toy.figures(Campaign.open(campaign.folder), "hull_lost")


def test_a_claim_changes_nothing_until_the_opponent_confirms_it_and_then_only_once(duelling, open_as):
    red = open_as("Red")
    assert "Blue Champion 3 hull lost 7 of 10" in rows(red.press("check", RED_WINS))
    assert open_claims(duelling.folder) == []
    red.press("save", RED_WINS)
    assert [claim.waits_for for claim in open_claims(duelling.folder, "Blue")] == [["Blue"]]
    assert open_claims(duelling.folder, "Green") == []
    assert "Your side has already agreed" in red.press("confirm")
    assert "sent already" in red.press("save", RED_WINS)
    assert Campaign.open(duelling.folder).step == duelling.step
    blue, again = open_as("Blue"), open_as("Blue")
    blue.press("confirm")
    assert "already settled at the table, so this changed nothing" in again.press("confirm")
    assert (hull_lost(duelling)["Blue"], Campaign.open(duelling.folder).step) == (3, duelling.step + 1)
    assert open_claims(duelling.folder) == []


def test_a_dispute_needs_a_reason_and_a_corrected_result_goes_back_to_the_other_side(duelling, open_as):
    open_as("Red").press("save", RED_WINS)
    blue = open_as("Blue")
    assert "Say what is wrong" in blue.press("dispute", {"reason": " "})
    blue.press("dispute", {"reason": "<b>I won</b>"})
    red = open_as("Red")
    assert "is disputed by Blue: &lt;b&gt;I won" in red.client.get(red.url).text
    blue.press("save", BLUE_WINS)
    assert "Another result has come from Blue" in red.press("confirm")
    red.press("confirm")
    assert hull_lost(duelling) == {"Red": 5, "Blue": 0, "Green": 0}


def test_a_battle_link_cannot_confirm_and_its_result_needs_both_sides(duelling, open_as):
    link = open_as("link")
    link.press("save", RED_WINS)
    link.press("confirm")
    assert link.status == 403
    open_as("Red").press("confirm")
    assert hull_lost(duelling)["Blue"] == 0
    open_as("Blue").press("confirm")
    assert hull_lost(duelling)["Blue"] == 3


def test_the_second_of_two_phones_is_told_why_and_keeps_its_marks(duelling, open_as):
    red, blue = open_as("Red"), open_as("Blue")
    red.press("save", RED_WINS)
    page = blue.press("save", BLUE_WINS)
    assert "A result came from Red while you were marking" in page
    assert re.search('name="u1.hull"[^>]*value="5"', page)
    assert [claim.by for claim in open_claims(duelling.folder)] == ["Red"]


def test_two_sides_that_send_the_same_result_have_agreed(duelling, open_as):
    red, blue = open_as("Red"), open_as("Blue")
    red.press("save", RED_WINS)
    blue.press("save", RED_WINS)
    assert hull_lost(duelling)["Blue"] == 3


def test_a_battle_settled_meanwhile_is_amended_only_by_a_referee_who_has_seen_it(duelling, open_as):
    red, referee = open_as("Red"), open_as("referee")
    duelling.submit_results([toy.result("T1-1", "Red", toy.hurt("Blue", 1))])
    assert "Only the referee can amend it" in red.press("save", RED_WINS)
    assert "already settled at the table while you were marking" in referee.press("save", RED_WINS)
    assert hull_lost(duelling)["Blue"] == 1
    assert "Amended result of the Battle" in referee.press("save", RED_WINS)
    assert hull_lost(duelling)["Blue"] == 3


def test_the_referee_may_dispute_or_confirm(duelling, open_as):
    open_as("Red").press("save", RED_WINS)
    open_as("referee").press("dispute", {"reason": "Count again."})
    assert "Send a corrected result" in open_as("Blue").press("confirm")
    open_as("referee").press("confirm")
    assert hull_lost(duelling)["Blue"] == 3


def test_marks_for_forces_that_have_changed_are_refused(duelling, open_as):
    green = open_as("Green", "T1-2")
    duelling.submit_results([toy.result("T1-1", "nobody", toy.hurt("Red", 2))])
    assert "have changed since that page was opened" in green.press("save", {"held_by": "Green"})
    assert open_claims(duelling.folder) == []


def test_only_the_referee_hears_what_follows_from_a_result(duelling, open_as):
    duelling.submit_results([toy.result("T1-1", "Red")])
    assert "Red takes 50" in open_as("referee", "T1-3").press("check", {"held_by": "Red"})
    page = open_as("link", "T1-3").press("check", {"held_by": "Red", "u2.points": "100"})
    assert any(each.startswith("Blue Guard 100 points lost") for each in rows(page))
    assert "Red takes 50" not in page


def test_an_outsider_cannot_tell_a_battle_from_none(open_as):
    assert [open_as("Green", battle).status for battle in ("T1-1", "T9-9")] == [403, 403]


@pytest.mark.parametrize(
    ("marks", "words"),
    [
        ({}, "Choose who holds Blue's gate"),
        ({"held_by": "Red", "u1.hull": "-1"}, 'must be a whole number, not "-1"'),
        ({"held_by": "Red", "u1.hull": "11"}, "has 10 hull boxes, so it cannot have lost 11"),
        ({"held_by": "Red", "u1.hull": "999999999"}, "999"),
        ({"held_by": "Red", "u1.fate": "destroyed"}, "with nothing left on the table"),
        ({"held_by": "Red", "u1.fate": "sunk"}, "Choose what became of Red Champion"),
    ],
)
def test_bad_marks_are_refused_in_words(open_as, marks, words):
    red = open_as("Red")
    assert words in red.press("save", marks)
    assert red.status == 409


def test_home_pages_show_what_waits_to_those_in_the_battle(duelling, open_as):
    open_as("Red").press("save", RED_WINS)
    client, links = create_app(duelling.folder).test_client(), Links(duelling.folder)
    homes = [links.referee(), links.player("Blue"), links.player("Green")]
    pages = [client.get(f"/{link}/", follow_redirects=True).text for link in homes]
    assert ["/results/T1-1" in page and "sent by Red" in page for page in pages] == [True, True, False]


def test_where_a_result_stands_is_said_once(open_as):
    red = open_as("Red")
    for _ in range(2):
        assert red.press("save", RED_WINS).count("waits for Blue to confirm") == 1
    assert open_as("Blue").press("dispute", {"reason": "Count again"}).count("Count again") == 1
