"""One order as one line: in a rule set's short phrase, or in the general way that its model gives."""

import json
import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from difflib import get_close_matches
from itertools import islice
from typing import Any

from fleetthrust.core.forms.fields import FormField, fields_of
from fleetthrust.core.forms.names import fold_key
from fleetthrust.core.ruleset import OrdersForm, Phrase
from ftbridge.intake.chat.messages import without_flourish

_MARKS = '"\u201c\u201d\u201e'
_QUOTED = rf"[{_MARKS}](?:[^{_MARKS}]|[{_MARKS}]{{2}})*+[{_MARKS}]"
_MOST_READINGS = 50
_COUNTING = "zero one two three four five six seven eight nine ten eleven twelve"
NUMBERS = {word: str(number) for number, word in enumerate(_COUNTING.split())} | {"a": "1", "an": "1"}
# Every rule set that builds designs somewhere takes these.
_BUILDING = (Phrase("build", "build {design} at {at}"), Phrase("build", "build {count} {design} at {at}"))


@dataclass
class Reading:
    order: str
    value: Any
    phrase: Phrase | None = None
    fault: str | None = None


class Grammar:
    def __init__(self, form: type[OrdersForm], phrases: Sequence[Phrase] = ()) -> None:
        self.orders = {key: field for key, field in fields_of(form).items() if key not in fields_of(OrdersForm)}
        builds = "build" in self.orders and {"design", "at", "count"} <= set(self.orders["build"].fields)
        shared = _BUILDING if builds else ()
        self.phrases = [each for each in dict.fromkeys([*phrases, *shared]) if each.order in self.orders]
        self._spelling = {fold_key(key): key for key in self.orders}
        fixed = (word for each in self.phrases for word in each.words.split()[:2] if word.isalpha())
        self.verbs = {*self._spelling, *fixed} - {"to", "at"}

    def readings(self, text: str) -> list[Reading]:
        """Every order that the words could be."""
        head, colon, rest = text.partition(":")
        if colon and (order := self._spelling.get(fold_key(head))):
            return [self._general(order, rest.strip())]
        spaced = re.sub(r"\b(\d+) [x\u00d7] ", r"\1x ", text)
        wordings = dict.fromkeys([without_flourish(spaced), text])
        return [
            Reading(phrase.order, self._filled(phrase.order, slots), phrase)
            for words in (re.findall(rf"{_QUOTED}(?!\S)|\S+", each) for each in wordings)
            for phrase in self.phrases
            for slots in islice(_fits(phrase.words.split(), words, self._keys(phrase.order)), _MOST_READINGS)
        ]

    def write(self, order: str, value: Any) -> str:
        """In the general way, which leaves no doubt."""
        if not self.orders[order].fields:
            return f"{order}: {_written(value)}"
        return f"{order}: {'; '.join(f'{key} {_written(each)}' for key, each in value.items())}".strip()

    def resembles_an_order(self, word: str) -> bool:
        """Strictly enough that Kate and Sean are people, and no slips for `gate` and `seat`."""
        folded = fold_key(word)
        jumbled = len(folded) > 3 and any(sorted(folded) == sorted(each) for each in self.verbs)
        return jumbled or bool(get_close_matches(folded, self.verbs, cutoff=0.8))

    def nearest(self, text: str) -> str | None:
        """How to write the order that a line's first word is near to, if there is one."""
        head, colon, _ = text.partition(":")
        meant = get_close_matches(fold_key(head if colon else text.partition(" ")[0]), self.verbs, 1, 0.75)
        phrases = [each for each in self.phrases if meant and not colon and each.words.split()[0] == meant[0]]
        if phrases:
            length = len(text.split())
            return min(phrases, key=lambda each: abs(len(each.words.split()) - length)).shown
        if not meant or not (order := self._spelling.get(meant[0])):
            return None
        return f"{order}: {'; '.join(f'{key} ...' for key in self.orders[order].fields) or '...'}"

    def _keys(self, order: str) -> dict[str, FormField]:
        return self.orders[order].fields or {order: self.orders[order]}

    def _filled(self, order: str, slots: Mapping[str, str]) -> Any:
        keys = self._keys(order)
        entry = {key: _value(text, keys[key]) for key, text in slots.items()}
        return entry if self.orders[order].fields else entry.get(order, True)  # a bare word says yes

    def _general(self, order: str, text: str) -> Reading:
        keys = self.orders[order].fields
        if not keys:
            return Reading(order, _value(text, self.orders[order]))
        spelling = {fold_key(key): key for key in keys}
        entry: dict[str, Any] = {}
        for index, part in enumerate(_split(text, ";")):
            words = part.split(" ")
            heads = ((spelling.get(fold_key("".join(words[:n]).rstrip(":"))), n) for n in (3, 2, 1))
            key, used = next(((key, n) for key, n in heads if key), (None, 0))
            if key is None:  # the first key may be left out; any other is for the form to refuse
                key, used = (next(iter(keys)), 0) if index == 0 else (words[0], 1)
            if key in entry:
                return Reading(order, entry, fault=f'This order has "{key}" twice. Give each order its own line.')
            rest = " ".join(words[used:]).removeprefix("= ")
            entry[key] = _value(rest, keys[key]) if key in keys else rest
        return Reading(order, entry)


def _fits(pattern: list[str], words: list[str], keys: Mapping[str, FormField]) -> Iterator[dict[str, str]]:
    """Each way of sharing the words among the pattern's slots."""
    if not pattern or not words:
        if not pattern and not words:
            yield {}
    elif not pattern[0].startswith("{"):
        if words[0].casefold() == pattern[0].casefold():
            yield from _fits(pattern[1:], words[1:], keys)
    else:
        key = pattern[0][1:-1]
        number = keys[key].kind is int
        if number and not re.fullmatch(r"[\d,.]+x?", words[0]) and words[0].casefold() not in NUMBERS:
            return
        for end in [1] if number else range(1, len(words) + 1) if pattern[1:] else [len(words)]:
            for rest in _fits(pattern[1:], words[end:], keys):
                yield {key: " ".join(words[:end]), **rest}


def _split(text: str, mark: str) -> list[str]:
    return [each.strip() for each in re.findall(rf"(?:(?<![^ ,;]){_QUOTED}|[^{mark}])+", text) if each.strip()]


def _value(text: str, field: FormField) -> Any:
    if field.form or field.kind in (list, dict, tuple):
        try:
            return json.loads(_unquoted(text))
        except (ValueError, RecursionError):
            return text  # the form says what it should have been
    if field.many:
        return [_unquoted(each) for each in _split(text, ",")]
    if field.kind is int:
        figure = without_flourish(_unquoted(text))
        return NUMBERS.get(figure.casefold()) or re.sub(r"(?<=\d)x$", "", figure)
    return True if field.kind is bool and not text else _unquoted(text)


def _unquoted(text: str) -> str:
    return re.sub(rf"([{_MARKS}])[{_MARKS}]", r"\1", text[1:-1]) if re.fullmatch(_QUOTED, text) else text


def _written(value: Any) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, list) and not any(isinstance(each, list | dict) for each in value):
        return ", ".join(map(_written, value))
    text = json.dumps(value) if isinstance(value, list | dict) else str(value)
    if re.search(rf"[;,:{_MARKS}]|^= |[`)>.|]$", text):
        return '"' + re.sub(rf"[{_MARKS}]", r"\g<0>\g<0>", text) + '"'
    return text
