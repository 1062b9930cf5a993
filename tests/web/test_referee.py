import io
import re
import zipfile
from concurrent.futures import ThreadPoolExecutor

import pytest
from pypdf import PdfReader

from ftbridge import Campaign
from ftbridge.links import Links
from tests import toy
from tests.web.tapping import running
from tests.web.visiting import Visit, battle_link, words

FINE = {"what": "money", "key-empire": "Red", "key-amount": "-50", "reason": "Late"}


def kinds(campaign):
    return [line.kind for line in Campaign.open(campaign.folder).history()]


def test_pasted_orders_are_taken_and_refused_ones_stay_in_the_box(gates):
    referee = Visit(gates.folder)
    wrong = 'empire = "Red"\r\nchallenge = "Blu"'
    refused = referee.act("orders", orders=wrong)
    assert refused.status_code == 409
    assert wrong in words(refused)
    referee.act("orders", orders=toy.orders("Red", 'challenge = "Blue"').text)
    assert re.findall("Orders are in|Waiting for orders(?=<)", referee.get().text) == [
        *["Waiting for orders"] * 2,
        "Orders are in",
    ]


def test_the_turn_waits_or_has_the_caretaker_play(gates):
    referee = Visit(gates.folder)
    assert "nothing has come from Red, Blue and Green" in referee.act("turn", absent="wait").text
    assert referee.act("turn", absent="sleep").status_code == 400
    referee.act("turn", absent="auto")
    assert "The caretaker gave orders for Red, Blue and Green." in referee.get().text


def test_one_battle_goes_to_the_dice_and_the_other_is_carried(duelling):
    referee = Visit(duelling.folder)
    referee.act("resolve", battle="T1-1")
    assert referee.act("turn").status_code == 409
    referee.act("turn", carry="on")
    now = Campaign.open(duelling.folder)
    assert now.settled("T1-1").by_dice
    assert "T1-2" in now.dice_deadlines


@pytest.mark.parametrize(
    ("action", "fields"),
    [("turn", {"carry": "on"}), ("resolve", {"all": "yes"}), ("undo", {}), ("adjust", FINE)],
)
def test_of_four_taps_at_once_one_counts_and_the_others_are_told_why(duelling, action, fields):
    referee = Visit(duelling.folder)
    step, before = referee.step(), kinds(duelling)
    with ThreadPoolExecutor(4) as pool:
        responses = list(pool.map(lambda _: referee.post(f"referee/{action}", step=step, **fields), range(4)))
    assert sorted(each.status_code for each in responses) == [303, 409, 409, 409]
    assert sum("has changed since that page was shown" in each.text for each in responses) == 3
    assert kinds(duelling) == [*before, action]


def test_a_page_older_than_a_command_is_refused_with_what_it_did_and_keeps_what_was_typed(gates):
    referee = Visit(gates.folder)
    step = referee.step()
    gates.adjust("money", {"empire": "Blue", "amount": 5}, "Painted fleet")
    refused = referee.post("referee/adjust", step=step, **FINE)
    assert "Painted fleet" in refused.text
    assert 'value="-50"' in refused.text
    assert kinds(gates) == ["start", "adjust"]


def test_a_link_is_replaced_alone_and_only_once(gates):
    referee, links = Visit(gates.folder), Links(gates.folder)
    red, blue = links.player("Red"), links.player("Blue")
    shown = re.findall(r'name="shown" value="(\w+)"', referee.get("referee/links").text)
    assert [referee.post("referee/links", shown=shown[0]).status_code for _ in range(2)] == [303, 409]
    statuses = [Visit(gates.folder, link).get("").status_code for link in (red, blue, links.player("Red"))]
    assert statuses == [404, 302, 302]
    moved = referee.post("referee/links", shown=shown[-1])
    assert moved.location == f"/{links.referee()}/referee/links"
    assert referee.get().status_code == 404


def test_printing_everything_gives_packs_that_link_to_their_result_pages(duelling):
    archive = zipfile.ZipFile(io.BytesIO(Visit(duelling.folder).get("referee/print").data))
    assert len([name for name in archive.namelist() if name.endswith(".pdf")]) == 2 + 3 + 1
    pack = PdfReader(io.BytesIO(archive.read("T1-2.pdf")))
    targets = {note["/A"]["/URI"] for page in pack.pages for note in page.annotations or () if "/A" in note}
    assert targets == {f"http://localhost/{battle_link(duelling.folder, 'T1-2')}/"}


def test_a_referee_fines_and_undoes_from_a_phone(site, phone, gates):
    phone.goto(site(gates.folder).url(Links(gates.folder).referee()))
    running.go_to(phone, "Adjust")
    phone.get_by_role("link", name="Money").click()
    phone.get_by_role("link", name="Red").click()
    phone.get_by_label("Amount").fill("-50")
    phone.get_by_label("Reason").fill("Late")
    phone.keyboard.press("Enter")
    phone.get_by_role("status").wait_for()
    running.go_to(phone, "History")
    phone.get_by_role("button", name="Undo step 2").click()
    assert "Undid step 2" in phone.get_by_role("status").inner_text()
    assert phone.evaluate("document.documentElement.scrollWidth") == 390


def test_printing_between_games_gives_each_player_an_order_form(gates):
    names = zipfile.ZipFile(io.BytesIO(Visit(gates.folder).get("referee/print").data)).namelist()
    assert len([name for name in names if name.startswith("orders")]) == 3


def test_history_leads_to_a_settled_battles_result(duelling):
    duelling.resolve(["T1-1"])
    referee = Visit(duelling.folder)
    assert "referee/settled" in referee.get("referee/history").text
    assert re.findall(r"/results/([\w-]+)", referee.get("referee/settled").text) == ["T1-1"]
