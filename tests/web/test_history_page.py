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
