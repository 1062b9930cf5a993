"""Single values as people type them, rewritten as strict TOML."""

import math
import re
import tomllib

from fleetthrust.core.forms.errors import shown

# Word processors and web pages bring in spaces that look like any other, and some that do not show at all.
BLANKS = " \t\f\xa0\u1680\u2000\u2001\u2002\u2003\u2004\u2005\u2006\u2007\u2008\u2009\u200a\u200b\u200e\u200f"
BLANKS += "\u202f\u205f\u2060\u3000\ufeff"
DOUBLE = '"\u201c\u201d\u201e\u201f\xab\xbb'
SINGLE = "'\u2018\u2019\u201a\u201b"
QUOTES = DOUBLE + SINGLE

_ENDS = rf"(?=[{BLANKS}]*+(?:[,\]}}#=.\n]|\Z))"
_LONG = re.compile(r'"""(?:[^"\\]|\\.|"(?!""))*+"{3,5}' r"|'''(?:[^']|'(?!''))*+'{3,5}", re.DOTALL)
_PROPER = re.compile(r'"(?:[^"\\\n]|\\.)*+"' r"|'[^'\n]*+'")
_PROPER_AND_ENDED = re.compile(f"(?:{_PROPER.pattern}){_ENDS}")
_CURLY_DOUBLE = re.compile(
    rf"[{DOUBLE}]((?:[^{DOUBLE}\\\n]|\\.|\u201c[^{DOUBLE}\n]*+\u201d(?=[^\n]*[{DOUBLE}]))*?)[{DOUBLE}]{_ENDS}"
)
_CURLY_SINGLE = re.compile(rf"[{SINGLE}]((?:[^{SINGLE}\n]|(?<=\w)['\u2019](?= ?\w))*+)[{SINGLE}]{_ENDS}")
_CURLY_PAIR = re.compile(rf"\u201c([^{DOUBLE}\n]*+)\u201d")
_CONTROL = re.compile(r"[\x00-\x08\x0b-\x1f\x7f]")
_GROUPED = re.compile(rf"[+-]?[1-9][0-9]{{0,2}}(?:[,'\u2019{BLANKS}][0-9]{{3}})+")
_LONGEST_NUMBER = 40


class Slip(Exception):
    """A slip of syntax, in words for the person who made it."""


def read_string(text: str, start: int) -> tuple[str, int] | None:
    """The string that opens at `start`, in straight quotes, and where it ends. None if it is never closed."""
    if text.startswith(('"""', "'''"), start):
        found = _LONG.match(text, start)
    elif not (found := _PROPER_AND_ENDED.match(text, start)):
        if curly := _CURLY_DOUBLE.match(text, start):
            return f'"{curly[1]}"', curly.end()
        if curly := _CURLY_SINGLE.match(text, start):
            return quoted(curly[1]), curly.end()
        found = _PROPER.match(text, start)
        # Something other than a comma or bracket follows, which is for the caller to report.
        if not found and (curly := _CURLY_PAIR.match(text, start)):
            return quoted(curly[1]), curly.end()
    return (found[0], found.end()) if found else None


def quoted(text: str) -> str:
    return '"' + text.replace("\\", "\\\\").replace('"', '\\"') + '"'


def text_of(string: str) -> str:
    """What a string in straight quotes says."""
    if _CONTROL.search(string):
        raise Slip("This text holds a hidden control character. Type it again.")
    if "\\" not in string and not string.startswith(('"""', "'''")):
        return string[1:-1]
    try:
        return str(tomllib.loads(f"text = {string}")["text"])
    except tomllib.TOMLDecodeError:
        raise Slip("A backslash between double quotes must be typed twice: \\\\.") from None


def read_bare(word: str) -> str:
    """A value that has no quotes round it."""
    number = re.sub("^[\u2212\u2013]", "-", word)
    if word.lower() in ("true", "false"):
        return word.lower()
    if re.fullmatch(r"[+-]?(nan|inf|infinity)", word.lower()):
        raise Slip(f"{shown(word)} is not a number that can be used. If it is a name, put it in quotes.")
    if len(word) > _LONGEST_NUMBER and re.fullmatch(r"[+-]?[0-9][0-9a-fA-Fox_,.+-]*", number):
        raise Slip(f"The number {shown(word)} is too long.")
    if _GROUPED.fullmatch(number):
        number = re.sub(r"[^0-9+-]", "", number)
    # As text, a hex keeps its noughts, and 1.000 is not taken for 1 where a whole number is wanted.
    if re.fullmatch(r"0[0-9]+(\.[0-9]+)?|[+-]?[1-9][0-9]{0,2}\.000", number):
        return quoted(number)
    if re.fullmatch(r"0|[1-9][0-9]{0,17}", number):
        return number
    try:
        value = tomllib.loads(f"value = {number}")["value"]
    except ValueError:
        raise Slip(_likely_cause(word)) from None
    if (isinstance(value, int) and abs(value) >= 2**63) or (isinstance(value, float) and not math.isfinite(value)):
        raise Slip(f"The number {shown(word)} is too large.")
    return number


def _likely_cause(word: str) -> str:
    if re.fullmatch(r"[+-]?[0-9][0-9.,]*", word):
        return f"It is not clear what number {shown(word)} is. Write it like 1500, or like 1.5 for a fraction."
    if word.lower() in ("yes", "no", "on", "off"):
        return f"Write true or false in place of {shown(word)}. If it is a name, put it in quotes."
    if "=" in word:
        return f"There is an = too many in {shown(word)}. Is a comma or a new line missing?"
    if word[-1] in QUOTES:
        return f"The opening quote of {shown(word.rstrip(QUOTES))} is missing."
    if word[0].isdigit():
        return f"{shown(word)} is not a number. Write a number in digits alone, or put quotes round text."
    return f"Names and words need quotes round them: write {shown(word)}."
