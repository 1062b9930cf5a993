"""Tells what people said from what their chat or mail program put round it."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from ftbridge.intake.source import with_plain_newlines

LONGEST_LINE = 4000

_TIME = r"\d{1,2}:\d\d(?::\d\d)?(?: ?[AaPp]\.? ?[Mm]\.?)?"
_DATE = r"(?:\d{1,4}[./-]\d{1,2}(?:[./-]\d{1,4})?\.?|Today|Yesterday|[A-Z][a-z]{2,8} \d{1,2}(?:st|nd|rd|th)?,? \d{4})"
_WHEN = rf"(?:{_DATE},? (?:at )?(?:{_TIME}|\d{{1,2}}\.\d\d(?:\.\d\d)?)|{_TIME}(?:, {_DATE})?)"
# WhatsApp on either platform, Signal, and the compact layouts of Telegram, Discord and Slack.
_STAMPED = re.compile(rf"(?:\[{_WHEN}\] ?|{_WHEN} [-\u2013] )(?:(?P<sender>[^:]{{1,60}}):(?: |$))?(?P<text>.*)")
# Telegram, Discord and mail put the sender on a line above the message.
_HEADINGS = (
    re.compile(rf"(?P<sender>.{{1,60}}?)(?:, \[{_WHEN}\]:?| \u2014 {_WHEN})"),
    re.compile(r"From: (?P<sender>.+)"),
    re.compile(r"On .*\d.*?(?P<sender>[^,\d]*(?:<.*>)?) wrote:"),
)
_NAME_AND_TIME = re.compile(rf"(?P<sender>.+?),? \[?{_WHEN}\]?")
_FURNITURE = re.compile(
    rf"\[?{_WHEN}\]?|{_DATE}|(?:```|~~~)\w*|[-=_*]{{2,}}|#(?: (?!Orders for ).*)?"
    r"|(?:To|Cc|Date|Sent|Subject): .*|Sent from my \w+"
    r"|-+ ?(?:Original|Forwarded) [Mm]essage ?-+|Begin forwarded message:|<Media omitted>|(?:image|sticker) omitted"
    r"|This message was deleted\.?|You deleted this message\.?|Messages and calls are end-to-end encrypted\..*"
)
_EDITED = re.compile(r" ?(?:\(edited\)|<This message was edited>)$")
_UNSEEN = re.compile(r"[\u200b\u200e\u200f\u202a-\u202e\u2066-\u2069\ufeff]")
_BULLET = re.compile(r"(?:[-*+\u2013\u2014]|\d{1,3}[.)]) |[\u2022\u25e6\u25aa\u00b7\u2023] ?")
_EMPHASIS = re.compile(r"(\*{1,2}|_{1,2}|`)(.+)\1")
_SENDER = re.compile(r"([^:;]{1,40}):(?: |$)(.*)")


@dataclass(frozen=True)
class Said:
    number: int
    text: str
    sender: str | None = None  # only where a new message starts
    may_be_sender: bool = False  # the text stands where a name does, but may be an order with its time after it


def said_in(text: str) -> Iterator[Said]:
    lines = [_plain(line) for line in with_plain_newlines(text).split("\n")]
    for number, (line, following) in enumerate(zip(lines, [*lines[1:], ""], strict=True), 1):
        if len(line) > LONGEST_LINE:
            yield Said(number, line)
        elif stamped := _STAMPED.fullmatch(line):
            yield Said(number, _message(stamped["text"]), stamped["sender"])
        elif heading := next(filter(None, (each.fullmatch(line) for each in _HEADINGS)), None):
            yield Said(number, "", heading["sender"].strip())
        elif not (message := _message(line)):
            continue
        elif timed := _NAME_AND_TIME.fullmatch(message):
            yield Said(number, timed["sender"], may_be_sender=True)
        else:
            yield Said(number, message, may_be_sender=bool(re.fullmatch(_WHEN, following)))


def peelings(text: str) -> list[tuple[str | None, str]]:
    """The text with and without a sender, a bullet and emphasis, barest first: a name may look like any of them."""
    found: list[tuple[str | None, str]] = [(None, text)]
    if named := _SENDER.fullmatch(text):
        found.append((named[1], named[2]))
    found += [(sender, each[bullet.end() :]) for sender, each in found if (bullet := _BULLET.match(each))]
    found += [(sender, inner[2]) for sender, each in found if (inner := _EMPHASIS.fullmatch(each))]
    return sorted(found, key=lambda each: len(each[1]))


def _plain(line: str) -> str:
    return " ".join(_UNSEEN.sub("", line).split()).lstrip("> ")


def _message(text: str) -> str:
    text = re.sub(r"^Subject: (?:(?:Re|Fwd?): )*(?=Orders for )", "", _EDITED.sub("", text), flags=re.IGNORECASE)
    return "" if _FURNITURE.fullmatch(text) else text.removeprefix("```").removesuffix("```").strip()
