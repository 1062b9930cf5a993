"""Every route, with every kind of link. A new route fails here until it is listed."""

import re

import pytest

from ftbridge import Campaign
from ftbridge.links import Links
from ftbridge.start import draft
from ftbridge.start.draft import Draft, Seat
from ftbridge.web.app import create_app
from ftbridge.web.guards import token_for
from tests.web.visiting import battle_link

# Routes that name a battle are asked for T1-1, which is Red against Blue.
REFEREE = {"referee"}
PLAYERS = {"referee", "Red", "Blue", "Green"}
ITS_SIDES = {"referee", "Red", "Blue"}
ANY_LINK = PLAYERS | {"T1-1", "T1-2"}
LET_THROUGH = {
    "GET static": ANY_LINK | {"none", "wrong", "replaced"},
    "GET home": ANY_LINK,
    "GET referee.home": REFEREE,
    "GET start.games": REFEREE,
    "POST start.choose": REFEREE,
    "GET start.file": REFEREE,
    "POST start.take_file": REFEREE,
    "GET start.over": REFEREE,
    "POST start.start_over": REFEREE,
    "POST start.get_back": REFEREE,
    "GET start_players.page": REFEREE,
    "POST start_players.take": REFEREE,
    "GET muster.everyone": REFEREE,
    "POST muster.replace_link": REFEREE,
    "GET muster.home": PLAYERS,
    "POST muster.take": PLAYERS,
    "GET start_map.page": REFEREE,
    "POST start_map.take": REFEREE,
    "POST referee.paste_orders": REFEREE,
    "POST referee.turn": REFEREE,
    "POST referee.resolve": REFEREE,
    "GET referee.print_everything": REFEREE,
    "POST referee.start_printing": REFEREE,
    "GET referee.print_progress": REFEREE,
    "GET referee.printed": REFEREE,
    "GET referee.scenarios": REFEREE,
    "POST referee.choose_scenario": REFEREE,
    "GET referee.settled": REFEREE,
    "GET referee.books": REFEREE,
    "GET history.history": REFEREE,
    "POST solo.turn": set(),  # this campaign has three players
    "POST referee.call_off": REFEREE,
    "POST history.undo": REFEREE,
    "POST history.redo": REFEREE,
    "GET referee.adjustments": REFEREE,
    "POST referee.adjust": REFEREE,
    "GET referee.links": REFEREE,
    "POST referee.pick_address": REFEREE,
    "POST referee.replace_link": REFEREE,
    "GET seats.players": REFEREE,
    "POST seats.join": REFEREE,
    "POST seats.leave": REFEREE,
    "GET player.home": PLAYERS,
    "GET player.briefing": PLAYERS,
    "GET player.ledger": PLAYERS,
    "GET player.yards": PLAYERS,
    "GET player.fleet": PLAYERS,
    "GET player.roster": PLAYERS,
    "GET chronicle.public": PLAYERS,
    "GET chronicle.own": PLAYERS,
    "GET gazette.page": PLAYERS,
    "GET gazette.download": PLAYERS,
    "POST gazette.dispatch": PLAYERS - REFEREE,
    "GET player.battles": PLAYERS,
    "GET player.pack": ITS_SIDES,
    "GET orders.page": PLAYERS,
    "POST orders.add": PLAYERS,
    "POST orders.draft": PLAYERS,
    "POST orders.remove": PLAYERS,
    "POST orders.unsent": PLAYERS,
    "POST orders.send": PLAYERS,
    "GET results.entry": ITS_SIDES | {"T1-1"},
    "POST results.entry": ITS_SIDES | {"T1-1"},
    "POST photos.send": ITS_SIDES | {"T1-1"},
    "GET photos.crop": ITS_SIDES | {"T1-1"},
}


def routes(app):
    return {
        f"{method} {rule.endpoint}": rule
        for rule in app.url_map.iter_rules()
        for method in rule.methods - {"HEAD", "OPTIONS"}
    }


def ask(app, route, link, query):
    rule = routes(app)[route]
    values = {"link": link, "battle_id": "T1-1", "filename": "site.css", "ending": "txt", "name": "0"}
    path = app.url_map.bind("localhost").build(rule.endpoint, {name: values[name] for name in rule.arguments})
    return app.test_client().open(
        path.replace("/none/", "/"),
        method=route.split()[0],
        query_string=query,
        headers={"X-Form-Token": token_for(link)},
        buffered=True,
    )


def test_every_route_is_listed(tmp_path):
    assert set(routes(create_app(tmp_path))) == set(LET_THROUGH)


@pytest.mark.parametrize("route", LET_THROUGH)
def test_a_route_lets_through_just_those_listed(duelling, route):
    kept, app = Links(duelling.folder), create_app(duelling.folder)
    links = {"none": "none", "wrong": "0" * 32, "replaced": kept.player("Red")}
    kept.withdraw("player", "Red")
    links |= {battle: battle_link(duelling.folder, battle) for battle in ("T1-1", "T1-2")}
    links |= {empire: kept.player(empire) for empire in duelling.players} | {"referee": kept.referee()}
    through = set()
    for who, link in links.items():
        response = ask(app, route, link, {"empire": "Red"} if who == "referee" else {})
        assert response.status_code < 500
        if response.status_code not in (403, 404):
            through.add(who)
        else:
            assert not any(word in response.text for word in ("The Gates", "Champion", "Red", "Blue"))
            assert Campaign.open(duelling.folder).step == duelling.step
    assert through == LET_THROUGH[route]


@pytest.mark.parametrize(
    "route", [route for route, who in LET_THROUGH.items() if who == PLAYERS and route.startswith("GET")]
)
def test_a_player_who_names_another_empire_gets_their_own_page(gates, route):
    app, green = create_app(gates.folder), Links(gates.folder).player("Green")
    pages = [ask(app, route, green, query).text for query in ({"empire": "Red"}, {})]
    named, own = (re.sub(r'value="[0-9a-f]{16}"', "", page) for page in pages)  # each showing has an id of its own
    assert named == own


@pytest.mark.parametrize("route", LET_THROUGH)
def test_before_the_start_a_player_s_link_opens_only_their_muster(tmp_path, route):
    seats = [Seat("Red"), Seat("Blue"), Seat("Green", caretaker=True), Seat("Gold", removed=True)]
    draft.save(tmp_path, Draft("fair", seats_for={"fair": seats}))
    kept, app = Links(tmp_path), create_app(tmp_path)
    links = {"none": "none", "wrong": "0" * 32, "replaced": kept.muster(seats[0].id), "early": kept.player("Red")}
    kept.withdraw("muster", seats[0].id)
    links |= {seat.name: kept.muster(seat.id) for seat in seats} | {"referee": kept.referee()}
    answers = {who: ask(app, route, link, {"seat": seats[1].id}) for who, link in links.items()}
    through = {who for who, answer in answers.items() if answer.status_code not in (403, 404)}
    assert max(answer.status_code for answer in answers.values()) < 500
    if route != "GET static":
        mustering = route in ("GET home", "GET muster.home", "POST muster.take")
        assert through - REFEREE == ({"Red", "Blue"} if mustering else set())
        assert "Blue" not in answers["Red"].text


def test_a_player_cannot_send_orders_in_another_s_name(gates):
    app, green = create_app(gates.folder), Links(gates.folder).player("Green")
    page = ask(app, "GET orders.page", green, {}).text
    form = dict(re.findall(r'type="hidden" name="([^"]+)" value="([^"]*)"', page)) | {"empire": "Red"}
    app.test_client().post(f"/{green}/orders/send?empire=Red", data=form)
    assert [each.empire for each in Campaign.open(gates.folder).waiting] == ["Red", "Blue"]
