"""A chat, pasted into the referee's page."""

from ftbridge import Campaign
from ftbridge.links import Links
from tests import toy
from tests.intake.chat.test_chats import CHATS, TO_ALDER, TO_BIRCH, kites, small_war, standing
from tests.web.audit import audit


def test_the_page_says_what_was_passed_over_replaced_and_dropped(tmp_path, site, phone):
    folder = small_war(tmp_path / "war").folder
    phone.goto(site(folder).url(Links(folder).referee(), "referee"))

    def paste(text):
        phone.get_by_label("Pasted orders").fill(text)
        with phone.expect_navigation():
            phone.get_by_role("button", name="Take these orders").click()
        for fold in phone.get_by_role("status").locator("summary").all():
            fold.click()
        return phone.locator("main").inner_text()

    def fates():
        return [" ".join(each.split()) for each in phone.locator("#pasted .pill").all_inner_texts()]

    said = paste((CHATS / "chat-small-talk.txt").read_text("utf-8") + "<b>bold</b> of you")
    assert all(each in said for each in ("Evening all", "\U0001f44d", "see you Thursday", "<b>bold</b> of you"))
    assert [number for number, fate in enumerate(fates(), 1) if fate == "Passed over"] == [1, 5, 7, 8]
    assert {"Heading for Red", "Taken for Red"} <= set(fates())
    audit(phone)
    assert TO_ALDER in paste((CHATS / "chat-follow-up.txt").read_text("utf-8"))
    assert standing(Campaign.open(folder)) == [kites(1), TO_BIRCH]

    slip = "[21:30, 14/03/2026] Red player: biuld 2 Kites at Home"
    paste(slip)
    assert fates() == ["Cannot be taken"]
    assert phone.get_by_label("Pasted orders").input_value() == slip

    assert kites(1) in paste("Orders for Red\nRed One to Birch")
    assert standing(Campaign.open(folder)) == [TO_BIRCH]


def test_an_upload_that_is_not_unicode_shows_the_words_to_check(gates, site, desktop):
    desktop.goto(site(gates.folder).url(Links(gates.folder).referee()))
    orders = f"{toy.orders('Red').text}\n# Grün next".encode("cp1252")
    desktop.get_by_text("Or choose files").click()
    desktop.get_by_label("Files of orders").set_input_files({"name": "red.toml", "mimeType": "", "buffer": orders})
    desktop.get_by_role("button", name="Take these orders").click()
    assert "check these words: Grün" in desktop.inner_text(".done")
