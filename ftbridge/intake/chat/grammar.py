"""One order as one line: in a rule set's short phrase, or in the general way that its model gives."""

import json
import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from difflib import get_close_matches
from itertools import islice
from types import NoneType, UnionType
from typing import Annotated, Any, Union, get_args, get_origin

from fleetthrust.core.forms.base import Form, keys_of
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


@dataclass(frozen=True)
class Shape:
    """What a key of a form holds."""

    kind: Any
    many: bool

    @property
    def keys(self) -> "dict[str, Shape]":
        if isinstance(self.kind, type) and issubclass(self.kind, Form):
            return {each.alias or name: _shape(each.annotation) for name, each in self.kind.model_fields.items()}
        return {}

    @property
    def nested(self) -> bool:
        return bool(self.keys) or get_origin(self.kind) in (list, dict, tuple)


class Grammar:
    def __init__(self, form: type[OrdersForm], phrases: Sequence[Phrase] = ()) -> None:
        heading = keys_of(OrdersForm).values()
        self.orders = {key: shape for key, shape in Shape(form, False).keys.items() if key not in heading}
        builds = "build" in self.orders and {"design", "at", "count"} <= set(self.orders["build"].keys)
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
        if not self.orders[order].keys:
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
        return f"{order}: {'; '.join(f'{key} ...' for key in self.orders[order].keys) or '...'}"

    def _keys(self, order: str) -> dict[str, Shape]:
        return self.orders[order].keys or {order: self.orders[order]}

    def _filled(self, order: str, slots: Mapping[str, str]) -> Any:
        keys = self._keys(order)
        entry = {key: _value(text, keys[key]) for key, text in slots.items()}
        return entry if self.orders[order].keys else entry.get(order, True)  # a bare word says yes

    def _general(self, order: str, text: str) -> Reading:
        keys = self.orders[order].keys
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


def _shape(kind: Any, many: bool = False) -> Shape:
    origin, inner = get_origin(kind), [each for each in get_args(kind) if each is not NoneType]
    if origin is Annotated or (origin in (Union, UnionType) and len(inner) == 1):
        return _shape(inner[0], many)
    return _shape(inner[0], True) if origin is list and not many else Shape(kind, many)


def _fits(pattern: list[str], words: list[str], keys: Mapping[str, Shape]) -> Iterator[dict[str, str]]:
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


def _value(text: str, shape: Shape) -> Any:
    if shape.nested:
        try:
            return json.loads(_unquoted(text))
        except (ValueError, RecursionError):
            return text  # the form says what it should have been
    if shape.many:
        return [_unquoted(each) for each in _split(text, ",")]
    if shape.kind is int:
        figure = without_flourish(_unquoted(text))
        return NUMBERS.get(figure.casefold()) or re.sub(r"(?<=\d)x$", "", figure)
    return True if shape.kind is bool and not text else _unquoted(text)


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
