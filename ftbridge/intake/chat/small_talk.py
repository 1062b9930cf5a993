"""Tells a remark from an order that went wrong.

Refusing a remark costs the referee a moment, and passing over an order costs a player a turn.
So a line that could be either counts as an order.
"""

import re
from collections.abc import Iterable, Sequence
from difflib import get_close_matches
from typing import Literal

from fleetthrust.core.forms.names import fold
from ftbridge.intake.chat.grammar import NUMBERS, Grammar
from ftbridge.intake.chat.messages import peelings

Verdict = Literal["order", "mention", "talk"]  # a mention is talk with a name of the campaign's in it

# Words of conversation, which no order has.
_CHATTY = re.compile(
    r"\b(?:i|we|you|your|he|she|they|me|my|our|it|its|is|are|was|were|be|been|has|have|had|will|not|\w+n't|the|that"
    r"|this|these|on|up|so|if|but|too|very|here|there|hi|hello|thanks|cheers|sorry|welcome|good|nice|great|well|lol"
    r"|looks?|waiting|coming|due|late|later|soon|time|today|tonight|tomorrow|(?:mon|tues|wednes|thurs|fri|satur|sun)day)\b"
)
_QUESTION = re.compile(r"(?!\w+ you\b)(?:who|what|when|where|why|how|is|are|do|does|did|can|could|should)\b.*\?")
_SECOND_THOUGHTS = re.compile(
    r"\b(?:(?:scratch|scrap|ignore|cancel|forget|undo|disregard) (?:that|it|those|my|the last|the above)"
    r"|(?:make (?:that|it)|i meant) (?:\d+|one|two|three|four|five)\W*$)"
)
_CORRECTING = {"instead", "meant", "actually", "rather", "correction"}
_VERBS = {"move", "send", "go", "buy", "make", "attack", "cancel"}  # which people try in any rule set
_LONGEST_NAME = 6  # words


def is_chatty(text: str) -> bool:
    return bool(_CHATTY.search(_plain(text)))


class Listener:
    def __init__(self, grammars: Sequence[Grammar], units: set[str], others: set[str], empires: Iterable[str]) -> None:
        self._grammars = grammars
        self._verbs = {verb for each in grammars for verb in each.verbs}
        self._units = set(map(_letters, units))
        self._empires = set(map(_letters, empires))
        self._names = self._units | (set(map(_letters, others)) - self._empires)

    def verdict(self, line: str) -> Verdict:
        """Of a line that is no sound order."""
        sender, text = peelings(line)[0]
        if sender and self._is_a_verb(sender) and (not text or (_words(text) and not is_chatty(text))):
            return "order"
        words = _words(text)
        named = self._named(words)
        if words and not _QUESTION.fullmatch(_plain(text)) and self._orders_something(text, words, named):
            return "order"
        return "mention" if named else "talk"

    def _orders_something(self, text: str, words: list[str], named: list[tuple[int, str]]) -> bool:
        if _SECOND_THOUGHTS.search(_plain(text)) or (named and not _CORRECTING.isdisjoint(words)):
            return True
        if any(self._is_ordered(words[max(0, place - 3) : place]) for place, _ in named):
            return True
        if len(named) > 1 and any(name in self._units for _, name in named):
            return True
        has_an_empire = any(run in self._empires for run in _runs(words))
        if self._is_a_verb(words[0]) and (has_an_empire or self._nearly(words[1:], self._names)):
            return True
        if is_chatty(text):
            return False
        if has_an_empire and any(get_close_matches(each, ["orders"], cutoff=0.8) for each in words):
            return not text.endswith("?") and "please" not in words  # a header that went wrong, or a reminder
        return (
            len(named) > 1
            or "".join(words) in self._names
            or self._nearly(words, self._units, at_the_start=True)
            or not self._verbs.isdisjoint(words if len(words) <= 3 else words[:1])
            or (self._is_a_verb(words[0]) and any(each.isdigit() or each in ("at", "to") for each in words))
            or ("to" in words[1:] and self._is_a_place(words[words.index("to", 1) + 1 :]))
        )

    def _is_ordered(self, before: list[str]) -> bool:
        """Whether the words before a name do something with it: `biuld two`, `everyone to`."""
        if before and (before[-1] in ("to", "more", "another") or before[-1].isdigit()):
            return before[0] != "welcome"
        near = before[-2:-1] if before and before[-1] in NUMBERS else before[-1:]
        return not (self._verbs | _VERBS).isdisjoint(before) or any(
            get_close_matches(each, self._verbs, cutoff=0.75) for each in near
        )

    def _is_a_verb(self, word: str) -> bool:
        return any(each.resembles_an_order(word) for each in self._grammars)

    def _is_a_place(self, words: list[str]) -> bool:
        return bool(words and re.fullmatch(r"\d{4}", words[0])) or self._nearly(words, self._names, at_the_start=True)

    def _named(self, words: list[str]) -> list[tuple[int, str]]:
        """Each name in them, and the word at which it starts."""
        found, place = [], 0
        while place < len(words):
            runs = ["".join(words[place : place + size]) for size in range(1, _LONGEST_NAME + 1)]
            sizes = [size for size, run in enumerate(runs, 1) if {run, run.removesuffix("s")} & self._names]
            if sizes:
                found.append((place, runs[sizes[-1] - 1]))
            place += sizes[-1] if sizes else 1
        return found

    def _nearly(self, words: list[str], names: set[str], *, at_the_start: bool = False) -> bool:
        runs = _runs(words[:8], 1 if at_the_start else 4)
        return any(run in names or (len(run) > 3 and get_close_matches(run, names, 1, 0.8)) for run in runs)


def _plain(text: str) -> str:
    return text.casefold().replace("\u2019", "'")


def _words(text: str) -> list[str]:
    return re.findall(r"[^\W_]+", " ".join(map(fold, text.split())))


def _letters(name: str) -> str:
    return "".join(_words(name))


def _runs(words: list[str], starts: int = 12) -> set[str]:
    return {"".join(words[start : start + size]) for start in range(min(starts, len(words))) for size in (1, 2, 3)}
