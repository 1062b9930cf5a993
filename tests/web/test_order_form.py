"""The order form that works from a file, with the laptop off."""

import re

import pytest
import tomli_w

from tests import toy
from tests.cli.terminal import Club
from tests.rulesets.fleet_thrust.playing import setup_of, squadron
from tests.web.audit import audit
from tests.web.conftest import PHONE

ODD = 'Fire & Fury </script>; "II"'


@pytest.fixture
def club(tmp_path):
    fleets = [
        squadron("Red", ODD, "Cinder"),
        squadron("Red", "Red First", "Cinder"),
        squadron("Blue", "Shadow", "Tarn"),
    ]
    (tmp_path / "setup.toml").write_text(tomli_w.dumps(setup_of(squadrons=fleets, seed="hush-hush", fog=True)))
    club = Club(tmp_path / "club", "--setup", tmp_path / "setup.toml")
    club.run("report", "--all", "--format", "txt")
    return club


def add(page, order, **values):
    form = page.locator(f"form[data-order={order}]")
    if not form.is_visible():
        page.get_by_text(order.capitalize(), exact=True).first.click()
    for key, value in values.items():
        form.locator(f"[data-key={key}]").fill(value)
    form.get_by_role("button").click()


def test_the_form_holds_nothing_that_fog_hides(club):
    red, blue = ((club.folder / "reports" / f"orders-1-{each}.html").read_text() for each in ("Red", "Blue"))
    assert "Shadow" in blue
    assert "Red First" in red
    assert not re.search("Shadow|hush-hush", red)
    assert not re.search("Red First|Fury|hush-hush", blue)


def test_a_filled_form_survives_a_reload_and_its_lines_are_taken(club, phone):
    asked = []
    phone.on("request", lambda request: asked.append(request.url))
    address = (club.folder / "reports" / "orders-1-Red.html").as_uri()
    phone.goto(address)
    add(phone, "build", design="Cruiser", at="Tarn")
    add(phone, "move", unit=ODD, to="Cinder.N")
    add(phone, "move", unit="Red First", to="Cinder.S")
    add(phone, "build", design="Cruiser", at="Forge", pay="50")
    phone.get_by_label(re.compile("Remove .*Tarn")).click()
    phone.reload()
    phone.get_by_role("button", name="Copy").click()
    phone.get_by_text("Copied.").wait_for()
    lines = phone.get_by_label("Lines to send").input_value().splitlines()
    assert lines == [
        "Orders for Red, turn 1",
        'move: unit "Fire & Fury </script>; ""II"""; to Cinder.N',
        "Red First to Cinder.S",
        "build: design Cruiser; at Forge; pay 50",
    ]
    assert ODD in club.run("orders", "submit", "-", answers=lines).stdout
    assert set(asked) == {address}
    audit(phone)


@pytest.mark.usefixtures("toy_rules")
def test_any_rule_set_has_a_form(tmp_path, desktop):
    (tmp_path / "setup.toml").write_text(toy.SETUP)
    club = Club(tmp_path / "duels", "--setup", tmp_path / "setup.toml")
    club.run("report", "--all", "--format", "txt")
    desktop.goto((club.folder / "reports" / "orders-1-Red.html").as_uri())
    add(desktop, "challenge", challenge="Green")
    add(desktop, "challenge", challenge="Blue")
    lines = desktop.get_by_label("Lines to send").input_value()
    assert "Red challenges Blue." in club.run("orders", "check", "-", answers=[lines]).stdout


def test_a_second_order_for_a_unit_replaces_the_first(club, phone):
    phone.goto((club.folder / "reports" / "orders-1-Red.html").as_uri())
    add(phone, "move", unit="Red First", to="Tarn")
    phone.reload()
    add(phone, "move", unit="red  first", to="Cinder.S")
    assert "Red First to Tarn" in phone.locator("form[data-order=move] [role=status]").inner_text()
    lines = phone.get_by_label("Lines to send")
    assert lines.input_value().splitlines() == ["Orders for Red, turn 1", "red first to Cinder.S"]
    phone.locator("details").evaluate_all("all => all.forEach(each => { each.open = true; })")
    add(phone, "hold", unit="Red First")
    assert "Cinder.S" not in lines.input_value()


def test_where_no_script_runs_a_line_is_copied_into_the_box_and_taken(club, browser):
    with browser.new_context(viewport=PHONE, java_script_enabled=False) as context:
        page = context.new_page()
        page.goto((club.folder / "reports" / "orders-1-Red.html").as_uri())
        page.get_by_text("Move", exact=True).click()
        assert not page.locator("form:visible, button:visible").count()
        line = page.locator("code:visible", has_text="Red First").inner_text()
        box = page.get_by_label("Lines to send")
        box.fill(box.input_value() + line)
        lines = box.input_value().splitlines()
    assert lines[0] == "Orders for Red, turn 1"
    assert "Red First" in club.run("orders", "submit", "-", answers=lines).stdout


def test_a_line_typed_into_the_box_outlasts_an_added_order_and_a_reload(club, phone):
    phone.goto((club.folder / "reports" / "orders-1-Red.html").as_uri())
    box = phone.get_by_label("Lines to send")
    box.fill("Orders for Red, turn 1\nbuild Cruiser at Forge")
    add(phone, "move", unit="Red First", to="Tarn")
    phone.reload()
    assert box.input_value().splitlines() == ["Orders for Red, turn 1", "build Cruiser at Forge", "Red First to Tarn"]
