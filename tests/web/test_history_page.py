from fleetthrust.core.ruleset import Ask
from ftbridge import Campaign
from ftbridge.links import Links
from tests.toy import orders


def test_the_referee_undoes_and_redoes_from_the_page_and_the_player_is_told(gates, site, phone):
    gates.submit_orders([orders("Red", 'challenge = "Blue"')])
    served, links = site(gates.folder), Links(gates.folder)
    history = served.url(links.referee(), "referee/history")
    phone.goto(history)
    phone.get_by_role("button", name="Undo step 2").click()
    phone.goto(served.url(links.player("Red")))
    assert "The referee undid" in phone.inner_text("main")
    phone.goto(history)
    phone.get_by_role("button", name="Redo step 2").click()
    phone.get_by_role("button", name="Undo step 2").wait_for()
    assert Campaign.open(gates.folder).handed_in(Ask("Red"))["challenge"] == "Blue"


def test_the_referee_calls_a_battle_off_from_the_page(duelling, site, phone):
    phone.goto(site(duelling.folder).url(Links(duelling.folder).referee()))
    phone.get_by_text("Call it off").first.click()
    phone.get_by_label("Why it is not fought").first.fill("Nobody came")
    phone.get_by_role("button", name="Call off the Battle of Blue's gate").click()
    assert "Nobody came" in phone.inner_text(".done")
    assert Campaign.open(duelling.folder).pending == ["T1-2"]
