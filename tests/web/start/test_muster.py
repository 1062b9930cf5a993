"""Players' own fleets and armies."""

from ftbridge import Campaign
from ftbridge.links import Links
from tests.support import ROOT
from tests.web.start.visitor import upload
from tests.web.visiting import Visit, words

BY_POINTS = '[[designs]]\nname = "Heron"\ncount = 3\nmass = 40\nhull = 12\nthrust = 4\npoints = 150\n'


def paste(player, text, kind="fleet"):
    return player.post("muster", read=kind, **{f"text-{kind}": text})


def test_a_player_sees_their_own_points_and_their_link_then_opens_their_game(referee):
    referee.name("Red", "Blue")
    red, blue = referee.player("s0"), referee.player("s1")
    paste(red, BY_POINTS)
    assert "3 ships, 450 points" in words(red.get("muster"))
    assert "3 ships, 450 points" in words(referee.get("fleets"))
    assert "3 ships" not in words(blue.get("muster?seat=s0"))
    referee.begin()
    assert Links(referee.folder).player("Red") == red.link
    assert red.get("muster", follow_redirects=True).request.path == red.get("").location
    assert [each.unit.design for each in Campaign.open(referee.folder).fleet("Red").ships].count("Heron") == 3
    assert paste(red, BY_POINTS).status_code == 409


def test_the_examples_on_the_page_are_read(referee):
    referee.name("Red", "Blue")
    for kind in ("fleet", "army"):
        example = (ROOT / "templates/web/start" / f"example_{kind}.txt").read_text("utf-8")
        assert paste(referee.player("s0"), example, kind).status_code == 303
    assert [each.reading.count for each in referee.draft.seats[0].forces.values()] == [5, 2]
    assert referee.begin().status_code == 303


def test_a_refused_file_waits_in_the_box_and_the_fleet_before_it_stands(referee):
    referee.name("Red", "Blue")
    red, wrong = referee.player("s0"), BY_POINTS.replace("thrust = 4", "thrust = fast")
    paste(red, BY_POINTS)
    refused = red.post("muster", **{"file-fleet": upload("mine.toml", wrong.encode("utf-16"))})
    assert (refused.status_code, "mine.toml, line 6" in refused.text) == (409, True)
    Visit(referee.folder).post("muster?seat=s0", **{"text-fleet": ""})  # from a page that was open before
    page = words(red.get("muster"))
    assert wrong in page
    assert "3 ships, 450 points" in page
    assert "not read yet" in referee.get("map").text


def test_a_fleet_that_comes_in_after_the_map_was_shown_is_shown_before_it_begins(referee):
    referee.name("Red", "Blue")
    shown = referee.shown()
    paste(referee.player("s1"), BY_POINTS)
    refused = referee.post("map", **shown)
    assert (refused.status_code, "Blue brings 3 ships" in refused.text) == (409, True)
    assert referee.begin().status_code == 303


def test_a_fleet_outlasts_a_new_name_another_game_and_being_removed(referee):
    referee.name("Red", "Blue")
    red = referee.player("s0")
    paste(red, BY_POINTS)
    referee.name("Crimson", "Blue", rules="galactic")
    assert paste(red, "nonsense").status_code == 409
    referee.name("Crimson", "Blue", remove="s0")
    assert red.get("muster").status_code == 404
    referee.post("players", restore="s0")
    assert "3 ships, 450 points" in words(red.get("muster"))
    referee.begin()
    assert Links(referee.folder).holder(red.link).empire == "Crimson"


def test_done_reads_what_was_pasted_and_a_removed_fleet_can_be_put_back(referee):
    referee.name("Red", "Blue")
    page = Visit(referee.folder)
    page.post("muster?seat=s1", done="1", **{"text-fleet": BY_POINTS})
    for _ in range(2):
        page.post("muster?seat=s1", remove="fleet")
    assert "450 points" not in referee.get("fleets").text
    page.post("muster?seat=s1", restore="fleet")
    assert "450 points" in referee.get("fleets").text


def test_the_link_of_a_seat_that_went_to_the_caretaker_opens_nothing(referee):
    referee.name("Red", "Blue")
    blue = referee.player("s1")
    referee.name("Red", "Blue", **{"caretaker-s1": "on"})
    referee.begin()
    assert Links(referee.folder).holder(blue.link) is None
