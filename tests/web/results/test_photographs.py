"""What the result page does with a page's reading. Here a file's bytes name the readings that the reader gives."""

import html
import re
import threading
from concurrent.futures import ThreadPoolExecutor, as_completed
from io import BytesIO

import pytest
from playwright.sync_api import expect

from fleetthrust.core.problems import Refused
from ftbridge import Campaign, Source, photos
from ftbridge.commands.claims import open_claims
from ftbridge.links import Links
from ftbridge.photos.model import Doubt, PageReading
from ftbridge.sheets.pack.forces.plans import page_plans
from ftbridge.sheets.paper import Paper
from ftbridge.web.app import create_app
from ftbridge.web.results import crops
from tests.web.audit import audit
from tests.web.results.test_at_the_table import GIANT
from tests.web.results.test_result_entry import SETUP, at_war, battle_of
from tests.web.tapping.marking import held_by, line, mark_ship, photograph, platoon, press, row, save, sheet
from tests.web.visiting import Visit, battle_link

CROP = b"\xff\xd8 a crop"


class Reader:
    def __init__(self, war):
        self.war, self.files = war, {}

    def page(self, empire, marks=None, doubts=(), kind="naval", states=None):
        """`marks` has, by a unit's name and a key, how many of its boxes are marked."""
        battle = battle_of(self.war, kind)
        ids = {unit.name: unit.id for unit in battle.units}
        plan = next(each for each in page_plans(self.war.pack(battle.id), Paper.A4) if each.empire == empire)
        counts = {(ids[name], key): count for (name, key), count in (marks or {}).items()}
        reading = PageReading(
            battle.id,
            plan,
            [box for box in plan.boxes if box.number < counts.get((box.unit, box.key), 0)],
            [Doubt(ids[name], key, "The mark is faint.", CROP) for name, key in doubts],
            {(ids[name], element): state for (name, element), state in (states or {}).items()},
        )
        self.files[data := str(len(self.files)).encode()] = [reading]
        return data

    def read(self, campaign, name, data, battle, amend):
        if data not in self.files:
            raise Refused(f"{name} is blurred. Hold the phone still.")
        return self.files[data]


@pytest.fixture
def war(tmp_path):
    return at_war(tmp_path / "war")


@pytest.fixture
def reader(war, monkeypatch):
    monkeypatch.setattr(photos, "read", (made := Reader(war)).read)
    return made


@pytest.fixture
def url(war, site):
    served, links = site(war.folder), Links(war.folder)
    return lambda who, kind="naval": served.url(links.player(who), f"results/{battle_of(war, kind).id}")


class Poster(Visit):
    """Has no script, and marks nothing by hand."""

    def __init__(self, war, link, app):
        super().__init__(war.folder, link, app)
        self.path = f"results/{battle_of(war, 'naval').id}"
        self.fields = hidden(self.get(self.path))

    def upload(self, data):
        return self.post(f"{self.path}/photos", **self.fields, photo=(BytesIO(data), "page.jpg"))

    def save(self, **more):
        return self.post(self.path, **self.fields | {"do": "save", "held_by": "Red"} | more)


def hidden(answer):
    found = re.findall('type="hidden" name="(forces|seen|photos)" value="(.*?)"', answer.text)
    return {name: html.unescape(value) for name, value in found}


def crop_of(answer):
    return re.search(r'<img src="/\w+/(.*?)"', answer.text)[1]


@pytest.fixture
def poster(war):
    app, links = create_app(war.folder), Links(war.folder)
    return lambda who: Poster(war, links.referee() if who == "referee" else links.player(who), app)


def hull(page, name):
    return line(page, name).get_by_label("Hull lost, of 24", exact=True)


def test_hand_marks_are_kept_and_one_that_the_photo_disputes_is_asked_about(reader, url, phone):
    phone.goto(url("Red"))
    mark_ship(phone, "Pike", hull=4)
    mark_ship(phone, "Vigil", hull=3, systems=["W2"])
    mark_ship(phone, "Gale", hull=2)
    mark_ship(phone, "Dart", destroyed=True)
    held_by(phone, "Red")
    marks = {("Vigil", "hull"): 5, ("Vigil", "system:W1"): 1, ("Gale", "hull"): 2, ("Dart", "hull"): 24}
    photograph(phone, reader.page("Red", marks))
    assert [hull(phone, each).input_value() for each in ("Pike", "Vigil", "Gale")] == ["4", "3", "2"]
    assert phone.locator("#to-look-at a").all_inner_texts() == ["Vigil"]
    press(phone, "Check the result")
    expect(phone.locator("#faults li")).to_have_count(2)
    sheet(phone, "Vigil").get_by_role("button", name="Make it 5").click()
    phone.reload()
    expect(phone.locator(".doubt")).to_have_count(2)
    expect(phone.locator(".doubt.answered")).to_have_count(1)
    sheet(phone, "Vigil").get_by_role("button", name="Out", exact=True).click()
    expect(phone.locator("#to-look-at")).to_be_hidden()
    press(phone, "Check the result")
    expect(phone.locator("#pages-missing")).to_contain_text("Blue's page 1")
    press(phone, "Back")
    expect(phone.locator(".doubt.answered")).to_have_count(2)
    save(phone)
    expect(row(phone.locator("#claim"), "Vigil")).to_contain_text("5 hull lost W1 and W2 out")
    expect(row(phone.locator("#claim"), "Pike")).to_contain_text("4 hull lost")
    expect(row(phone.locator("#claim"), "Dart")).to_contain_text("Destroyed")
    assert phone.evaluate("localStorage.length") == 0


def test_a_second_photo_replaces_the_first_but_not_what_a_person_chose(reader, url, phone):
    phone.goto(url("Red"))
    first = {("Vigil", "hull"): 5, ("Gale", "hull"): 5, ("Dart", "hull"): 5, ("Flint", "hull"): 5}
    photograph(phone, reader.page("Red", first, doubts=[("Vigil", "hull"), ("Flint", "hull")]))
    mark_ship(phone, "Gale", hull=6)
    mark_ship(phone, "Dart", hull=6)
    sheet(phone, "Flint").get_by_label("The marks below match the paper").check()
    photograph(phone, reader.page("Red", dict.fromkeys(first, 7) | {("Dart", "hull"): 5}))
    assert [hull(phone, name).input_value() for name, _ in first] == ["7", "6", "6", "5"]
    assert phone.locator("#to-look-at a").all_inner_texts() == ["Flint", "Gale"]
    phone.reload()
    expect(phone.locator(".doubt")).to_have_count(2)
    phone.get_by_role("button", name="Discard them").click()
    expect(phone.locator(".doubt")).to_have_count(0)
    expect(hull(phone, "Vigil")).to_have_value("0")


def test_a_refused_or_unsent_photo_loses_nothing_and_the_others_are_read(reader, url, phone):
    phone.goto(url("Red"))
    mark_ship(phone, "Pike", hull=4)
    too_large = b"%PDF" + bytes(8_000_000)
    photograph(phone, b"shaky", too_large, reader.page("Red", {("Vigil", "hull"): 5}, [("Vigil", "hull")]))
    expect(phone.locator("#not-read li")).to_have_text(
        [re.compile("Hold the phone still"), re.compile("limit is 8 MB")]
    )
    phone.route("**/photos", lambda route: route.abort())
    photograph(phone, reader.page("Blue"))
    expect(phone.locator("#not-read li")).to_have_text([re.compile("did not answer")])
    expect(phone.locator("#not-read")).to_be_in_viewport()
    assert [hull(phone, each).input_value() for each in ("Pike", "Vigil")] == ["4", "5"]
    mark_ship(phone, "Vigil", hull=6)
    expect(phone.locator(".doubt.answered")).to_have_count(1)
    audit(phone)


def test_an_element_whose_state_cannot_be_told_is_asked_for(war, reader, url, phone):
    phone.goto(url("Red", "ground"))
    platoon(phone, "Marines", "B").get_by_label("Whole platoon destroyed").check()
    marines = next(each for each in battle_of(war, "ground").units if each.name == "Marines")
    states = {("Marines", each.id): "destroyed" for each in marines.platoons[1].elements}
    states["Marines", "A1"] = "damaged"
    photograph(phone, reader.page("Red", dict.fromkeys([*states, ("Marines", "A2")], 1), kind="ground", states=states))
    expect(phone.locator(".doubt")).to_have_count(1)
    audit(phone)
    phone.locator(".doubt").get_by_role("button", name="Knocked out").click()
    held_by(phone, "Red")
    save(phone)
    (claim,) = open_claims(war.folder)
    expected = {element: state for (_, element), state in states.items()} | {"A2": "knocked-out"}
    assert claim.outcome.fates[marines.id].elements == expected


def test_shots_and_fighters_are_added_to_earlier_damage_and_a_repair_is_kept(tmp_path, site, phone, monkeypatch):
    war = Campaign.create(tmp_path / "giant", setup=Source("setup.toml", SETUP + GIANT))
    war.adjust("ship", {"name": "Colossus", "hull_lost": 5, "systems_out": ["W1", "W2"]}, "An earlier battle")
    war.turn()
    monkeypatch.setattr(photos, "read", (reader := Reader(war)).read)
    battle = battle_of(war, "naval")
    colossus = next(each for each in battle.units if each.name == "Colossus")
    stores = {each.key: min(2, each.size) for each in colossus.tracks if each.kind in ("ordnance", "fighters")}
    assert sorted(stores.values()) == [1, 2, 2]
    phone.goto(site(war.folder).url(Links(war.folder).player("Red"), f"results/{battle.id}"))
    mark_ship(phone, "Colossus", systems=["W1"])
    photograph(phone, reader.page("Red", {("Colossus", key): n for key, n in (stores | {"hull": 8}).items()}))
    expect(phone.locator(".doubt")).to_have_count(0)
    held_by(phone, "Red")
    save(phone)
    assert open_claims(war.folder)[0].outcome.fates[colossus.id].marks == stores | {"hull": 8, "system:W1": 0}


def test_without_a_script_a_doubt_still_stops_the_result_until_it_is_ticked(war, reader, poster):
    red = poster("Red")
    read = red.upload(reader.page("Red", {("Vigil", "hull"): 5}, [("Vigil", "hull")]))
    red.fields = hidden(read)
    assert red.save().status_code == 409
    assert open_claims(war.folder) == []
    assert red.save(**{re.search('name="(looked:.*?)"', read.text)[1]: "1"}).status_code == 303


@pytest.mark.parametrize("on_the_page", [True, False])
def test_a_crop_is_for_its_battle_s_links_and_goes_when_the_result_is_settled(war, reader, poster, on_the_page):
    red, referee = poster("Red"), poster("referee")
    path = crop_of(red.upload(reader.page("Red", doubts=[("Vigil", "hull")])))
    assert red.get(path).data == CROP
    assert red.get(path).headers["Cache-Control"] == "no-store"
    naval, ground = battle_of(war, "naval").id, battle_of(war, "ground").id
    other = Visit(war.folder, battle_link(war.folder, ground), red.app)
    assert [other.get(each).status_code for each in (path, path.replace(naval, ground))] == [403, 410]
    assert [each for each in war.folder.rglob("*") if each.is_file() and CROP in each.read_bytes()] == []
    if on_the_page:
        referee.save()
        with red.app.app_context():
            assert len(crops.crops()) == 0
    else:
        Campaign.open(war.folder).resolve(all=True)
    assert red.get(path).status_code == 410


def test_the_oldest_crops_make_room():
    held = crops.Crops()
    names = [held.keep("T1-1", None, bytes(crops.MOST_BYTES // 2)) for _ in range(3)]
    assert [held.get("T1-1", each) is not None for each in names] == [False, True, True]


def test_photos_are_read_one_at_a_time_and_hold_up_no_other_post(war, reader, poster, monkeypatch):
    page, go_on, reading = reader.page("Red"), threading.Event(), []

    def slowly(*given, **more):
        reading.append(given)
        assert go_on.wait(60)
        assert len(reading) == 1
        return reader.read(*reading.pop(), **more)

    monkeypatch.setattr(photos, "read", slowly)
    red, blue = poster("Red"), poster("Blue")
    with ThreadPoolExecutor(5) as pool:
        answers = as_completed([pool.submit(red.upload, page) for _ in range(5)])
        assert [next(answers).result().status_code for _ in range(2)] == [429, 429]
        assert blue.save().status_code == 303
        go_on.set()
        assert [each.result().status_code for each in answers] == [200] * 3


def test_a_busy_server_is_tried_again(reader, url, phone):
    phone.goto(url("Red"))
    phone.route("**/photos", lambda route: route.fulfill(status=429), times=1)
    photograph(phone, reader.page("Red", {("Vigil", "hull"): 5}))
    expect(hull(phone, "Vigil")).to_have_value("5")


def test_without_the_extra_the_page_says_how_to_install_it(monkeypatch, url, phone):
    monkeypatch.setattr(photos, "LIBRARIES", ("not_installed",))
    phone.goto(url("Red"))
    expect(phone.locator("[type=file]")).to_have_count(0)
    phone.get_by_text("Photograph the sheets instead").click()
    expect(phone.locator("#no-camera code")).to_contain_text(["uv tool install", "pipx install", "scripts/setup photo"])
    audit(phone)
