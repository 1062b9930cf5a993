import tomllib

import pytest
import tomli_w
from hypothesis import given, settings
from hypothesis import strategies as st

from fleetthrust.core.problems import Refused
from ftbridge.intake import Source, parse_toml, source_from_bytes

seeded = settings(derandomize=True, database=None, deadline=None, max_examples=200)

STRICT = '''\
name = "True, 1,500 and 0303 # \u201cquoted\u201d\xa0\\"so\\"" # it's a note
'odd key'.path = 'C:\\ships'
story = """
[[not]] = a "heading\\"""\\
   so"""""
raw = \'\'\'it's\'\'\'
numbers = [1,500, -2, +3, 1_000, 0x1F, 1.5, 1.374, 6e2,
  [true], # a note ]
  [],
]
pair = {a = 1,500 = 2, b.c = {}}
when = 2026-01-31 19:30:00Z

[a.b]
[a]
c = 1
[[squadrons]]
[[squadrons.ships]]
name = ""
[squadrons.admiral]
[[squadrons]]
[squadrons.admiral]
'''


def data_of(text):
    return parse_toml(Source("red.toml", text)).data


def slips_in(text):
    with pytest.raises(Refused) as refused:
        data_of(text)
    assert {each.file for each in refused.value.problems} == {"red.toml"}
    return refused.value.problems


def test_strict_toml_means_what_it_always_does():
    assert data_of(STRICT) == tomllib.loads(STRICT)


@pytest.mark.parametrize(
    ("text", "data"),
    [
        ("a = \u201cRed First\u201d", {"a": "Red First"}),
        ("a = \u201eRed\u201c # it\u2019s ours", {"a": "Red"}),
        ("a = \u2018Hell\u2019s Gate\u2019", {"a": "Hell\u2019s Gate"}),
        ("a = \u201cHell\u2019s Gate\u201d", {"a": "Hell\u2019s Gate"}),
        ("a = \u201cThe \u201cBig\u201d One\u201d", {"a": "The \u201cBig\u201d One"}),
        ('a = { b = "Red\u201d, c = "Blue", d = \u201cGrey" }', {"a": {"b": "Red", "c": "Blue", "d": "Grey"}}),
        ("```toml\na = 1\n```", {"a": 1}),
        ("a = [\u201cTrue\u201d,\u201d1,500\u201d]", {"a": ["True", "1,500"]}),
        ("\xa0a\xa0=\u202f1\xa0\n\u200b\nb = [\xa02]", {"a": 1, "b": [2]}),
        ("a = True\nb = [FALSE]", {"a": True, "b": [False]}),
        ("a = 1,500\nb = { c = 1,234,567, d = 2,000 }", {"a": 1500, "b": {"c": 1_234_567, "d": 2000}}),
        ("a = 1\xa0500\nb = \u22125", {"a": 1500, "b": -5}),
        ("a = 0303\nb = [[0303,0307]]\nc = 03.03", {"a": "0303", "b": [["0303", "0307"]], "c": "03.03"}),
        ("a = 1.000", {"a": "1.000"}),
        ("hull lost = 3", {"hull lost": 3}),
        ("a = [{ b = 1,\n  c = 2,\n}]", {"a": [{"b": 1, "c": 2}]}),
        ("[[move]]\na = 1\n[[Move]]\na = 2", {"move": [{"a": 1}, {"a": 2}]}),
        ("a = 1\r\nb = 2\rc = 3", {"a": 1, "b": 2, "c": 3}),
    ],
)
def test_what_people_type_is_read_as_they_meant_it(text, data):
    assert data_of(text) == data


@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        ("a = Red First", 1, 'need quotes round them: write "Red First"'),
        ("a = 1\n\na = 2", 3, '"a" is given twice: here and on line 1'),
        ("a = { b = 1, b = 2 }", 1, '"b" is given twice'),
        ("[move]\na = 1\n[move]\na = 2", 3, "double brackets"),
        ("move = []\n[[move]]", 2, '"move" is given twice'),
        ('s = """\n"""\na = { b = 1 }\n\na.c = 2\nd = 1', 5, "given in full further up"),
        ("[[move]\na = 1", 1, "must end with ]]"),
        ('a = "Red\nb = 1', 1, "quote is missing"),
        ('a = Red"', 1, "opening quote"),
        ('a = """Red\nb = 1', 1, "never closed"),
        ('a = "The "Big" One"', 1, "do not pair up"),
        ('a = [\n{ b = "Red, c = "Blue" },\n{ b = 1 },\n]', 2, "do not pair up"),
        ("a = { b = \u201cRed, c = \u201cBlue\u201d }", 1, "quote"),
        ('a = "C:\\ships"', 1, "backslash"),
        ("a: 1", 1, "not a colon"),
        ("Red's orders", 1, "no = after"),
        ("a =\nb = 1", 1, "no value"),
        ("a = yes", 1, "true or false"),
        ("a = 1,5", 1, "not clear what number"),
        ("a = { b = 1.500,00 }", 1, "not clear what number"),
        ("a = [1,000]", 1, "one number or two"),
        ("a = 12 boxes", 1, "not a number"),
        ('a = "Red", "Blue"', 1, "put a list in [ ]"),
        ('a = "Red" // ours', 1, "left over"),
        ("a = [\n{ b = 1 }\n{ b = 2 },\n]", 2, "comma is missing"),
        ("a = [\u201cRed\u201d \u201cBlue\u201d]", 1, "comma is missing"),
        ('a = { b = "Red" c = 2 }', 1, "comma is missing"),
        ("a = [\n{ b = 1,\n{ b = 2 },\n]", 2, "never closed with }"),
        ("a = { b = 1\nc = 2", 1, "never closed with }"),
        ("a = [\n1,\n\n[[move]]\nb = 1", 1, "never closed with ]"),
        ("a = [1, 2\nb = 1", 1, "never closed with ]"),
        ("a = [\nb = 1, c = 2 },\n]", 2, "needs {"),
        ("a = [1,, 2]", 1, "too many"),
        ("a = nan", 1, "not a number that can be used"),
        ("a = [-inf]", 1, "not a number that can be used"),
        ("a = 1e999", 1, "too large"),
        (f"a = {2**63}", 1, "too large"),
        pytest.param("a = " + "9" * 5000, 1, "too long", id="huge"),
        pytest.param("a = " + "[" * 5000, 1, "limit is 32", id="deep lists"),
        pytest.param("a = " + "{b=" * 5000, 1, "limit is 32", id="deep entries"),
        pytest.param("a." * 5000 + "a = 1", 1, "limit is 32", id="deep keys"),
    ],
)
def test_one_slip_is_one_problem_with_its_line_and_cause(text, line, cause):
    [problem] = slips_in(text)
    assert problem.line == line
    assert cause in problem.message


def test_all_of_a_files_slips_are_told_at_once():
    text = 'empire = Red\nturn 1\nships = [\n{ name = Dart, lost = 1,5 },\n{ name = "Pike },\n]\n[[move]\nto = "A\n'
    assert [each.line for each in slips_in(text)] == [1, 2, 4, 4, 5, 7, 8]


def test_a_file_of_another_kind_is_not_answered_line_by_line():
    problems = slips_in("Dear referee\n" * 1000)
    assert len(problems) == 51
    assert "Is this the right file?" in problems[-1].message


VALUES = st.recursive(
    st.text() | st.integers(-(2**62), 2**62) | st.booleans() | st.floats(allow_nan=False, allow_infinity=False),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=4), inner, max_size=3),
    max_leaves=10,
)
PIECES = st.sampled_from(
    [*"[]{}=,.#\"'\\\n \u201c\u201d\u2019\xa0\0a1", "[[", "]]", '"""', "a = ", "000", "True", "nan"]
)


def assert_data_or_refused(read):
    try:
        assert isinstance(parse_toml(read()).data, dict)
    except Refused as refused:
        assert refused.problems
        assert all(each.file == "red.toml" for each in refused.problems)


@seeded
@given(st.dictionaries(st.text(max_size=4), VALUES, max_size=4), st.booleans())
def test_whatever_is_written_as_toml_reads_back_unchanged(data, multiline):
    text = tomli_w.dumps(data, multiline_strings=multiline)
    assert data_of(text) == tomllib.loads(text)


@seeded
@given(st.text() | st.lists(PIECES, max_size=30).map("".join))
def test_any_text_gives_data_or_a_refusal(text):
    assert_data_or_refused(lambda: Source("red.toml", text))


@seeded
@given(st.integers(0, len(STRICT)), st.integers(0, 5), PIECES)
def test_any_slip_in_a_good_file_gives_data_or_a_refusal(at, cut, piece):
    assert_data_or_refused(lambda: Source("red.toml", STRICT[:at] + piece + STRICT[at + cut :]))


@seeded
@given(st.sampled_from([b"", b"\xff\xfe", b"\xef\xbb\xbf", b"a = "]), st.binary())
def test_any_bytes_give_data_or_a_refusal(start, data):
    assert_data_or_refused(lambda: source_from_bytes("red.toml", start + data))
