"""The line that says whose orders follow, such as `Orders for Red, turn 3` or `Red orders:`."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from fleetthrust.core.forms.names import match, nearest
from ftbridge.intake.chat.messages import LONGEST_LINE, peelings, without_flourish
from ftbridge.intake.chat.small_talk import is_chatty

_FOR = re.compile(r"orders? (?:for|from):? (.+)", re.IGNORECASE)
_NAME_FIRST = re.compile(r"(?:here are (?:the )?)?(.+?)(?:['\u2019]s?)? orders((?:[,: ].*)?)", re.IGNORECASE)
_PARTICULARS = re.compile(
    r"(.+?)(?:(?:,| [-\u2013\u2014]| for)? \(?(?:turn|week|day|month) (\d{1,9})\)?)?(?:, decision (.+?))?[.:!]?",
    re.IGNORECASE,
)


@dataclass(frozen=True)
class Header:
    keys: dict[str, str]  # `empire`, `turn` and `ask`, as a file would give them
    sender: str | None = None
    rest: str = ""  # an order on the same line
    may_hold: bool = True  # with nothing under it, `Red's orders` is only a remark


def may_be_header(text: str) -> bool:
    """For where the empires are not known."""
    return any(_FOR.fullmatch(each) for _, each in _peeled(text))


def header_in(text: str, empires: Sequence[str]) -> Header | None:
    """One with a wrong name is still a header, so that it is refused. `Orders for turn 3 are due` is none."""
    misnamed = None
    for sender, bare in _peeled(text):
        if bare.endswith("?"):
            continue
        if found := _FOR.fullmatch(bare):
            words = found[1]
        elif found := _NAME_FIRST.fullmatch(bare):
            words = (match(f"{found[1]}'s", empires) or found[1]) + found[2]
        else:
            continue
        for end in [len(words), *(colon.start() for colon in re.finditer(": ", words[:200]))]:
            keys, rest = _keys(words[:end], empires), words[end + 2 :]
            name = keys.get("empire", "")
            if match(name, empires):
                return Header(keys, sender, rest, found.re is _FOR or ":" in bare)
            remark = is_chatty(name) or re.match(r"(?:turn|week|day|month|next)\b", name, re.IGNORECASE)
            if name and not remark and (found.re is _FOR or (" " not in name and nearest(name, empires))):
                misnamed = Header(keys, sender, rest)
    return misnamed


def _peeled(text: str) -> list[tuple[str | None, str]]:
    return peelings(text.lstrip("# ")) if len(text) <= LONGEST_LINE else []


def _keys(words: str, empires: Sequence[str]) -> dict[str, str]:
    parts = None if match(words, empires) else _PARTICULARS.fullmatch(without_flourish(words))
    values = parts.groups() if parts else [words]
    return {key: value for key, value in zip(("empire", "turn", "ask"), values, strict=False) if value}
