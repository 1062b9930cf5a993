"""Tells what people said from what their chat or mail program put round it."""

import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Literal

from ftbridge.intake.source import with_plain_newlines

LONGEST_LINE = 4000

_TIME = r"\d{1,2}:\d\d(?::\d\d)?(?: ?[AaPp]\.? ?[Mm]\.?)?"
_DATE = r"(?:\d{1,4}[./-]\d{1,2}(?:[./-]\d{1,4})?\.?|Today|Yesterday|[A-Z][a-z]{2,8} \d{1,2}(?:st|nd|rd|th)?,? \d{4})"
_WHEN = rf"(?:{_DATE},? (?:at )?(?:{_TIME}|\d{{1,2}}\.\d\d(?:\.\d\d)?)|{_TIME}(?:,? {_DATE})?)"
# WhatsApp on either platform, Signal, and the compact layouts of Telegram, Discord and Slack.
_STAMPED = re.compile(
    rf"(?P<when>\[{_WHEN}\] ?|{_WHEN}(?: [-\u2013]|:) )(?:(?P<sender>[^:]{{1,60}}):(?: |$))?(?P<text>.*)"
)
# Telegram, Discord and mail put the sender on a line above the message.
_SIGNED = re.compile(rf"(?P<sender>.{{1,60}}?)(?:, \[{_WHEN}\]:?| \u2014 {_WHEN})")
_FROM = re.compile(r"From: (?P<sender>.+)")
_WROTE = re.compile(r"(?:On|Am|Le|El|Op) .*\d(?: [AP]M)?,? (?P<sender>.*?) ?(?:wrote|a écrit|escribió)? ?:")
_ABOVE_A_QUOTE = re.compile(r"-+ ?Original [Mm]essage ?-+|_{20,}")
_SUBJECT = re.compile(r"Subject: (?P<answer>(?:(?:Re|Aw|Fwd?): ?)*)(?P<text>.*)", re.IGNORECASE)
_NAME_AND_TIME = re.compile(rf"(?P<sender>.+?),? \[?{_WHEN}\]?")
_FURNITURE = re.compile(
    rf"\[?{_WHEN}\]?|{_DATE}|(?:```|~~~)\w*|[-=_*]{{2,}}|#(?: (?!Orders for ).*)?|(?:To|Cc|Date|Sent): .*"
    r"|-+ ?(?:Original|Forwarded) [Mm]essage ?-+|Begin forwarded message:"
)
# These may hold any name, as a file's or a group's, and are never orders.
_NOTICE = re.compile(
    r"Sent from my \w+|<(?:Media omitted|attached: .*)>|(?:image|sticker|video|audio|GIF|.*document) omitted"
    r"|.* \(file attached\)|https?://\S+|~{1,2}[^~]+~{1,2}"
    r"|.* (?:changed|created) (?:the |this )?(?:group|subject|channel)\b.*|.* pinned (?:a message|\u00ab).*"
)
_EDITED = re.compile(r" ?(?:\(edited\)|<This message was edited>)$")
_UNSEEN = re.compile(r"[\u200b\u200e\u200f\u202a-\u202e\u2066-\u2069\ufeff]")
_BULLET = re.compile(r"(?:[-*+\u2013\u2014]|\d{1,3}[.)]) |[\u2022\u25e6\u25aa\u00b7\u2023] ?")
_EMPHASIS = re.compile(r"(\*{1,2}|_{1,2}|`|\|\|)(.+)\1[.!]?")
_SENDER = re.compile(r"([^:;]{1,40}):(?: |$)(.*)")


@dataclass(frozen=True)
class Said:
    number: int
    text: str
    sender: str | None = None  # only where a new message starts
    when: str | None = None  # the program's own words for that message's time
    name: str | None = None  # the part that stands where a sender's name does, though it may be an order
    kind: Literal["line", "notice", "repeat", "subject", "subject of an answer"] = "line"
    quoted: int = 0  # how many quotations deep


def said_in(text: str) -> list[Said]:
    lines = [" ".join(_UNSEEN.sub("", line).split()) for line in with_plain_newlines(text).split("\n")]
    bare = [line.lstrip("> ") for line in lines]
    found = []
    for number, (line, following, depth) in enumerate(zip(bare, [*bare[1:], ""], _depths(lines), strict=True), 1):
        if said := _said(number, line, following):
            found.append(replace(said, quoted=said.quoted + depth))
    return _with_repeats_marked(found)


def peelings(text: str) -> list[tuple[str | None, str]]:
    """The text with and without a sender, a bullet and emphasis, barest first: a name may look like any of them."""
    found: list[tuple[str | None, str]] = [(None, text)]
    if named := _SENDER.fullmatch(text):
        found.append((named[1], named[2]))
    found += [(sender, each[bullet.end() :]) for sender, each in found if (bullet := _BULLET.match(each))]
    found += [(sender, inner[2]) for sender, each in found if (inner := _EMPHASIS.fullmatch(each))]
    return sorted(found, key=lambda each: len(each[1]))


def without_flourish(text: str) -> str:
    """Without the full stop, exclamation mark or emoji at its end."""
    marks = {each for each in text if not each.isascii() and unicodedata.category(each) in ("So", "Sk", "Cf")}
    return text.rstrip(" .,!\u2026\ufe0f" + "".join(marks))


def _said(number: int, line: str, following: str) -> Said | None:
    if len(line) > LONGEST_LINE:
        return Said(number, line)
    if stamped := _STAMPED.fullmatch(line):
        sender, text = stamped["sender"], stamped["text"]
        if sender and re.match(r"orders? (?:for|from) ", sender, re.IGNORECASE):
            sender, text = None, line[stamped.end("when") :]
        said = _line(number, text.lstrip("> "))
        # A Discord export has the sender alone after the time, and the message below.
        named = not sender and line.startswith("[") and following and not _STAMPED.fullmatch(following)
        name = said.text if named else None
        return replace(said, sender=sender, when=stamped["when"], name=name, quoted=text.startswith("> "))
    if heading := _SIGNED.fullmatch(line) or _FROM.fullmatch(line) or _wrote(line):
        return Said(number, "", heading["sender"].strip(), line if heading.re is _SIGNED else None)
    if subject := _SUBJECT.fullmatch(line):
        return Said(number, subject["text"], kind="subject of an answer" if _is_an_answer(line) else "subject")
    said = _line(number, line)
    if not said.text:
        return None
    if timed := _NAME_AND_TIME.fullmatch(said.text):
        return replace(said, name=timed["sender"])
    return replace(said, name=said.text) if re.fullmatch(_WHEN, following) else said


def _line(number: int, text: str) -> Said:
    text = _EDITED.sub("", text)
    for mark in ("||", "```"):  # either may open on one line and close on another
        text = text if _FURNITURE.fullmatch(text) else text.removeprefix(mark).removesuffix(mark).strip()
    if text.count("||") == 1:
        text = text.replace("||", "")
    if _FURNITURE.fullmatch(text):
        return Said(number, "")
    return Said(number, text, kind="notice" if _NOTICE.fullmatch(text) else "line")


def _wrote(line: str) -> re.Match[str] | None:
    said_so = len(line) < 300 and re.search(r"\b(?:wrote|schrieb|a écrit|escribió|schreef)\b", line)
    return _WROTE.fullmatch(line) if said_so else None


def _is_an_answer(line: str) -> bool:
    return bool((subject := _SUBJECT.fullmatch(line)) and re.search("re|aw", subject["answer"], re.IGNORECASE))


def _depths(lines: list[str]) -> list[int]:
    """How deeply each line is quoted: by its `>` marks, or by standing below the heading of an earlier mail."""
    filled = [line for line in lines if line]
    depths: list[int] = []
    unmarked, place, in_a_mail, answering = 0, 0, False, False
    for line in lines:
        place += bool(line)
        before, after = filled[place - 2] if place > 1 else "", filled[place] if place < len(filled) else ""
        marks = line[: len(line) - len(line.lstrip("> "))].count(">")
        if _wrote(line.lstrip("> ")):
            if after.startswith(">"):
                marks += 1
            else:
                unmarked += 1
        elif _FROM.fullmatch(line):
            outlook = after.startswith("Sent: ") and before and (answering or not in_a_mail)
            unmarked = unmarked + 1 if outlook or _ABOVE_A_QUOTE.fullmatch(before) else 0
            in_a_mail, answering = True, False
        elif marks and line.endswith(":") and not before.startswith(">") and not after.startswith(">"):
            marks = 0  # Telegram on a Mac marks the sender so
        answering = answering or _is_an_answer(line)
        depths.append(unmarked + marks)
    return depths


def _with_repeats_marked(lines: list[Said]) -> list[Said]:
    """Two pastes of one chat may overlap. The last copy of a message counts, since the later order wins."""
    messages = list(_messages(lines))
    keys = [(each[0].when, each[0].sender, *(said.text for said in each)) for each in messages]
    last = {key: index for index, key in enumerate(keys)}
    return [
        replace(said, kind="repeat") if each[0].when and last[keys[index]] != index else said
        for index, each in enumerate(messages)
        for said in each
    ]


def _messages(lines: list[Said]) -> Iterator[list[Said]]:
    starts = [index for index, said in enumerate(lines) if index == 0 or said.when or said.sender]
    return (lines[start:end] for start, end in zip(starts, [*starts[1:], len(lines)], strict=False))
