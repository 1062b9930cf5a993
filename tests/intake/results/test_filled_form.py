import io

import pypdfium2
import pytest
from pypdf.generic import NameObject, TextStringObject

from fleetthrust.core.battle.model import Fate, Outcome, Side
from fleetthrust.core.battle.results import read_result
from fleetthrust.core.problems import Problems, Refused
from ftbridge.intake.results.filled_form import filled_form
from ftbridge.queries.pack import Pack
from ftbridge.sheets.pack.pages import pack_html
from tests.sheets.battles import AWKWARD, ground, landing, naval, platoon, ship
from tests.sheets.filling import filled, opened, saved, widgets
from tests.sheets.printing import as_pdf

RED_HOLDS = {"Held by Red": True}


def printed(battle, **how):
    return as_pdf(pack_html(Pack(battle, "Test", "abc123"), **how))


@pytest.fixture(scope="module")
def pack():
    return printed(naval())


def read(pdf, battle=None):
    battle = battle or naval()
    form, warnings = filled_form("pack.pdf", pdf).read(battle)
    return read_result(form, battle, Problems()), warnings


def test_empty_boxes_change_nothing(pack):
    assert read(filled(pack, RED_HOLDS | {"Vigil: Systems out": " - "})) == (Outcome("T1-1", "Red"), [])


@pytest.mark.parametrize("typed", ["w1", "none"])
def test_a_system_that_was_out_stays_out_unless_it_is_called_fixed(pack, typed):
    outcome, (warning,) = read(filled(pack, RED_HOLDS | {"Vigil: Systems out": typed, "Vigil: Hull lost": "5"}))
    assert outcome.fates["Red/Vigil"].marks == {"hull": 5} | ({"system:W1": 1} if typed == "w1" else {})
    assert "Vigil still has W2 out" in warning
    outcome, _ = read(filled(pack, RED_HOLDS | {"Vigil: Systems out": "w2 fixed"}))
    assert outcome.fates["Red/Vigil"].marks == {"system:W2": 0}


@pytest.mark.parametrize(
    ("key", "value", "ticked"),
    [
        ("/V", NameObject("/on"), True),
        ("/V", NameObject("/1"), True),
        ("/V", TextStringObject("On"), True),
        ("/AS", NameObject("/on"), True),
        ("/V", TextStringObject("Off"), False),
        ("/V", TextStringObject("/Off"), False),
        ("/V", NameObject("/"), False),
    ],
)
def test_ticks_as_other_programs_write_them(pack, key, value, ticked):
    writer = opened(filled(pack, RED_HOLDS))
    widgets(writer)["Pike: Destroyed"][NameObject(key)] = value
    assert read(saved(writer))[0].fates == ({"Blue/Pike": Fate("destroyed")} if ticked else {})


def test_a_form_reads_without_its_list_of_fields(pack):
    writer = opened(filled(pack, RED_HOLDS | {"Pike: Hull lost": "3"}))
    del writer.root_object["/AcroForm"]
    assert read(saved(writer))[0].fates == {"Blue/Pike": Fate(marks={"hull": 3})}


def test_every_problem_names_its_ship_and_column(pack):
    answers = {
        "Vigil: Hull lost": "3",
        f"{AWKWARD}: Armour lost": "lots",
        "Aerie: Fighters lost": "G2 7",
        "Pike: Systems out": "W7",
        "Rampart: Destroyed": True,
        "Rampart: Withdrew": True,
    }
    with pytest.raises(Refused) as refusal:
        read(filled(pack, answers))
    assert {problem.message.split(": ")[0] for problem in refusal.value.problems} == {
        'Tick one box after "Who holds Cinder.N?"',
        "Vigil, Hull lost",
        f"{AWKWARD}, Armour lost",
        "Aerie, Fighters lost",
        "Pike, Systems out",
        "Rampart, Withdrew",
    }


def without_boxes(pdf):
    writer = opened(pdf)
    writer.remove_annotations("/Widget")
    del writer.root_object["/AcroForm"]
    return saved(writer)


def without_a_box(pdf):
    writer = opened(pdf)
    del writer.root_object["/AcroForm"]
    writer.pages[-1]["/Annots"].pop()
    return saved(writer)


def encrypted(pdf):
    writer = opened(pdf)
    writer.encrypt("secret", algorithm="RC4-128")
    return saved(writer)


def with_another_form(pdf):
    writer = opened(pdf)
    writer.append(io.BytesIO(printed(ground())))
    return saved(writer)


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (without_boxes, "printed to PDF again, flattened"),
        (without_a_box, "lost some of its boxes"),
        (encrypted, "encrypted"),
        (with_another_form, "more than one form"),
        (lambda pdf: pdf[:-200], "cut short"),
        (lambda pdf: b"%PDF-1.7\nnothing\n%%EOF", "damaged"),
        (lambda pdf: b"", "damaged"),
        (lambda pdf: filled(pdf, {"Says which battle this form is for": ""}), "wiped"),
        (lambda pdf: filled(pdf, {"Held by Blue": True}), "Red and Blue are ticked"),
    ],
)
def test_a_spoilt_form_is_refused_with_the_cause(pack, spoil, cause):
    with pytest.raises(Refused, match=cause):
        read(spoil(filled(pack, RED_HOLDS)))


def test_each_field_lies_beside_its_own_ship_on_a_form_of_several_pages():
    pdf = printed(naval(red=[ship(f"Ship {number:02}", "Red") for number in range(40)]))
    document, seen = pypdfium2.PdfDocument(pdf), []
    for number, page in enumerate(opened(pdf).pages):
        text = document[number].get_textpage()
        for note in (each.get_object() for each in page.annotations or []):
            name, _, column = note["/TU"].partition(": ")
            if column == "Hull lost":
                _, bottom, _, top = text.get_charbox(text.search(name).get_next()[0])
                assert note["/Rect"][1] < (bottom + top) / 2 < note["/Rect"][3]
                seen.append(number)
    assert (len(seen), len(set(seen))) == (42, 2)


def crowded_landing():
    battle = landing()
    letters = [first + second for first in "ABC" for second in "ABCDEFGHJKLMNPQR"]
    next(battle.units).platoons = [platoon(letter, "Foot", ("Rifles", 20)) for letter in letters]
    return battle


def long_named_fleet():
    return naval(red=[ship(f"{number:02} {'W' * 77}", "Red") for number in range(14)])


@pytest.mark.parametrize("battle", [naval, crowded_landing, long_named_fleet])
def test_each_field_is_on_its_page_with_a_line_just_before_it(battle):
    pdf, scale = printed(battle()), 4
    document, seen = pypdfium2.PdfDocument(pdf), 0
    for number, page in enumerate(opened(pdf).pages):
        notes = [each.get_object() for each in page.annotations or [] if ": " in each.get_object()["/TU"]]
        picture = notes and document[number].render(scale=scale, may_draw_forms=False).to_pil().convert("L")
        for note in notes:
            left, bottom, _, top = (round(each * scale) for each in note["/Rect"])
            middle = picture.height - (bottom + top) // 2
            assert bottom > 40 * scale, note["/TU"]  # clear of the footer
            assert picture.crop((left - 3 * scale, middle, left + scale, middle + 1)).getextrema()[0] < 128, note["/TU"]
            seen += 1
    assert seen >= 3 * len(list(battle().units))


def test_an_untouched_form_is_refused(pack):
    with pytest.raises(Refused, match="Nothing is filled in"):
        read(pack)


def test_a_form_saved_by_another_pdf_library_reads_the_same(pack):
    file = io.BytesIO()
    pypdfium2.PdfDocument(filled(pack, RED_HOLDS | {"Pike: Withdrew": True})).save(file)
    assert read(file.getvalue())[0].fates == {"Blue/Pike": Fate("withdrew")}


def test_one_sides_copy_has_every_box_for_every_enemy_ship():
    pdf = printed(naval(), side="Blue")
    answers = RED_HOLDS | {"Aerie: Shots spent": "M1 2", "Vigil: Admiral killed": True, "Vigil: Systems out": "D1"}
    assert read(filled(pdf, answers))[0].fates == {
        "Red/Aerie": Fate(marks={"ordnance:M1": 2, "leader": 1}),
        "Red/Vigil": Fate(marks={"system:D1": 1}),
    }
    with pytest.raises(Refused, match="Vigil, Fighters lost: Vigil has no fighter group"):
        read(filled(pdf, RED_HOLDS | {"Vigil: Fighters lost": "2"}))


def test_with_three_sides_the_captor_is_named():
    battle = naval()
    battle.sides.append(Side(["Green"], [ship("Fern", "Green")]))
    pdf = printed(battle)
    assert read(filled(pdf, RED_HOLDS | {"Pike: Captured by": "gr"}), battle)[0].fates == {
        "Blue/Pike": Fate(captured_by="Green")
    }
    with pytest.raises(Refused, match="Pike, Captured by: Write Red or Green"):
        read(filled(pdf, RED_HOLDS | {"Pike: Captured by": "x"}), battle)


def test_a_ground_form_takes_points_lost():
    answers = RED_HOLDS | {"1st Marines: Points lost": "1,500", "1st Marines: General killed": True}
    outcome, _ = read(filled(printed(ground()), answers), ground())
    assert outcome.fates == {"b1": Fate(marks={"points": 1500, "leader": 1})}


BOTH_SUNK = RED_HOLDS | {"Pike: Destroyed": True, "Rampart: Destroyed": True}


@pytest.mark.parametrize("kills", ["4 by 1, 5 by 3", "4by1 5 BY 3.", "pike by Vigil; Rampart by 3"])
def test_kills_go_by_line_number_or_name(pack, kills):
    fates = read(filled(pack, BOTH_SUNK | {"Kills": kills}))[0].fates
    assert {id: fate.destroyed_by for id, fate in fates.items()} == {
        "Blue/Pike": "Red/Vigil",
        "Blue/Rampart": "Red/Aerie",
    }


@pytest.mark.parametrize(
    ("kills", "why"),
    [
        ("4, 5 by 1", 'not "4"'),
        ("4 by 9", "from 1 to 5"),
        ("1 by 4", "Vigil is not destroyed"),
        ("4 by 5", "no enemy of Pike"),
        ("4 by 1, 4 by 3", "Pike is given twice"),
    ],
)
def test_a_slip_among_the_kills_names_the_box(pack, kills, why):
    with pytest.raises(Refused, match=f"Kills: .*{why}"):
        read(filled(pack, BOTH_SUNK | {"Kills": kills}))


def test_a_form_with_no_box_for_kills_is_whole(pack):
    form = filled_form("pack.pdf", filled(pack, BOTH_SUNK))
    del form.boxes.values["destroyed_by"]
    assert [each.name for each in form.read(naval())[0].ships] == ["Pike", "Rampart"]
