import codecs
from pathlib import Path

import pytest

from fleetthrust.core.problems import Refused
from ftbridge.intake import Source, read_source, source_from_bytes

TEXT = 'empire = "\xc9p\xe9e\u2019s Reach"\nturn = 1\n'


@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r", "\r\r\n"])
@pytest.mark.parametrize(
    ("mark", "encoding"),
    [
        (b"", "utf-8"),
        (codecs.BOM_UTF8, "utf-8"),
        (b"", "cp1252"),
        (b"", "utf-16-le"),
        (b"", "utf-16-be"),
        (codecs.BOM_UTF16_LE, "utf-16-le"),
        (codecs.BOM_UTF16_BE, "utf-16-be"),
        (codecs.BOM_UTF32_LE, "utf-32-le"),
    ],
)
def test_the_text_is_the_same_however_it_was_saved(tmp_path, mark, encoding, newline):
    file = tmp_path / "red.toml"
    file.write_bytes(mark + TEXT.replace("\n", newline).encode(encoding))
    assert read_source(file) == Source(str(file), TEXT)


@pytest.mark.parametrize(
    "layout", ["name,mass,points,hull,thrust,armour\n{},30,100,9,6,0\n", 'empire = "{}"\nturn = 1\n', "{} to Alder\n"]
)
@pytest.mark.parametrize(
    ("name", "encoding"),
    [
        ("Błyskawica Żbik", "cp1250"),
        ("Królestwo Wisły", "cp1250"),
        ("Šťastný Jiří", "cp1250"),
        ("Přemysl", "cp1250"),
        ("Аврора", "cp1251"),
        ("Пётр Великий", "cp1251"),
        ("Größe", "cp1252"),
        ("São João", "cp1252"),
        ("Épée", "mac-roman"),
    ],
)
def test_names_survive_a_laptops_own_encoding(layout, name, encoding):
    assert source_from_bytes("file", layout.format(name).encode(encoding)).text == layout.format(name)


def test_a_name_far_down_a_long_file_is_read():
    text = "turn = 1\n" * 50_000 + "Żbik"
    assert source_from_bytes("file", text.encode()).text == text


def test_the_end_mark_of_an_old_editor_is_dropped():
    assert source_from_bytes("file", b"turn = 1\n\x1a").text == "turn = 1\n"


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"%PDF-1.7\n", "a PDF"),
        (b"PK\x03\x04rest", "word processor"),
        (b"{\\rtf1\\ansi turn = 1}", "rich text"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "not a text file"),
        (bytes(100), "not a text file"),
        (TEXT.encode("utf-16")[:-1], "cut short"),
    ],
)
def test_what_is_not_text_is_named_for_what_it_is(data, cause):
    with pytest.raises(Refused, match=rf"^red\.toml: .*{cause}"):
        source_from_bytes("red.toml", data)


@pytest.mark.parametrize(("name", "cause"), [("none", "no such file"), (".", "folder"), ("x" * 999, "cannot be read")])
def test_a_path_that_is_no_file_is_refused(tmp_path, name, cause):
    with pytest.raises(Refused, match=cause):
        read_source(tmp_path / name)


def test_the_ending_that_notepad_adds_is_pointed_out(tmp_path):
    (tmp_path / "red.toml.txt").touch()
    with pytest.raises(Refused, match=r"Did you mean .*red\.toml\.txt"):
        read_source(tmp_path / "red.toml")


def test_a_file_that_may_not_be_read_is_refused(tmp_path, monkeypatch):
    def deny(*_):  # file modes do not stop root, who runs these tests in CI
        raise PermissionError

    monkeypatch.setattr(Path, "open", deny)
    with pytest.raises(Refused, match="permission"):
        read_source(tmp_path / "red.toml")


def test_the_limit_on_size_is_stated_and_can_be_raised(tmp_path):
    file = tmp_path / "big.toml"
    file.write_bytes(b"#" * 5_000_001)
    with pytest.raises(Refused, match="the limit is 5 MB"):
        read_source(file)
    assert len(read_source(file, limit=5_000_001).text) == 5_000_001
