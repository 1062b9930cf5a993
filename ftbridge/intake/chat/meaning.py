"""Which order a line is, going by the names in the campaign."""

import re
from dataclasses import replace
from functools import cached_property
from typing import Any

from fleetthrust.core.engine.runner import Runner
from fleetthrust.core.forms.errors import shown
from fleetthrust.core.forms.names import fold
from fleetthrust.core.output.wording import listed
from fleetthrust.core.problems import Problem, Refused
from fleetthrust.core.ruleset import Ask
from ftbridge.intake.chat.grammar import Grammar, Reading
from ftbridge.intake.chat.messages import peelings, without_flourish
from ftbridge.intake.chat.small_talk import Listener, Verdict

_UNIT_KEYS = ("unit", "ships", "fleet", "force")


class Reader:
    def __init__(self, runner: Runner) -> None:
        self._runner = runner
        phrases = runner.rules.orders.phrases
        self.grammars = {name: Grammar(form, phrases) for name, form in runner.rules.order_forms.items()}
        self._views: dict[str, tuple[set[str], set[str]]] = {}
        self._offers: dict[Ask, set[str]] = {}

    def verdict(self, text: str) -> Verdict:
        if any(each.phrase is None or _is_sound(each, self._every_name) for _, each in self.readings(text)):
            return "order"
        return self._listener.verdict(text)

    def readings(self, text: str, grammar: Grammar | None = None) -> list[tuple[str | None, Reading]]:
        """Each with the sender that it takes the line to start with."""
        return [
            (sender, reading)
            for sender, bare in peelings(text)
            if not (sender and self.is_orderly(sender) and ";" in bare)  # a misspelt order, and no sender
            for each in ([grammar] if grammar else self.grammars.values())
            for reading in each.readings(bare)
        ]

    def is_orderly(self, word: str) -> bool:
        return any(each.resembles_an_order(word) for each in self.grammars.values())

    def sender_before(self, text: str) -> str | None:
        """The `Ann` of `Ann: hold Vigil`."""
        readings = self.readings(text)
        if any(each.phrase is None for sender, each in readings if sender is None):
            return None
        name = next((sender for sender, _ in readings if sender), None)
        in_a_name = name and any(fold(f"{name}:") in each for each in self._every_name)
        return None if in_a_name else name

    def owners(self, text: str) -> set[str]:
        """The empires that have the units which a line gives an order to."""
        named = [units for _, each in self.readings(text) if (units := set(map(fold, _units(each))))]
        return {each for each in self._players if any(units <= self._names(each)[0] for units in named)}

    def known_to(self, empire: str) -> set[str]:
        return set().union(*self._names(empire))

    def order_in(self, text: str, ask: Ask, known: set[str]) -> Reading:
        """The reading that the names bear out, or `Refused`. It adds any new name that the order gives to `known`."""
        grammar = self.grammars[ask.name]
        readings = [each for _, each in self.readings(text, grammar)]
        if general := next((each for each in reversed(readings) if each.phrase is None), None):
            if general.fault:
                raise Refused(general.fault)
            general = self._tidied(_unstopped(general, text, known), ask, known)
            known |= set(map(fold, texts_in(general.value))) if isinstance(general.value, dict) else set()
            return general
        readings = [self._tidied(each, ask, known) for each in readings]
        scored = [(_doubt(each, known), each) for each in readings if _plausible(each, known)]
        if not scored:
            raise Refused([self.no_order(text, grammar)])
        least = min(doubt for doubt, _ in scored)
        best = {grammar.write(each.order, each.value): each for doubt, each in scored if doubt == least}
        if len(best) > 1 and least[0] == 0:
            ways = listed((f"`{each}`" for each in best), "or")
            raise Refused(f"This line can be read in more than one way. Write {ways}.")
        return next(iter(best.values()))  # the check reports any name that is wrong

    def no_order(self, text: str, grammar: Grammar) -> Problem:
        bare = next(each for sender, each in peelings(text) if each and not (sender and self.is_orderly(sender)))
        message = f"{shown(text)} looks like an order, but cannot be read as one. Mend it or take it out."
        return Problem(message, nearest=grammar.nearest(bare))

    def _tidied(self, reading: Reading, ask: Ask, known: set[str]) -> Reading:
        """`the Vigil` is Vigil and `Sabres` is Sabre, unless something has the very name."""
        if not isinstance(reading.value, dict):
            return reading
        entry = dict(reading.value)
        for key, name in entry.items():
            if not isinstance(name, str) or key == "name" or fold(name) in known:
                continue
            forms = [re.sub("^the ", "", name, flags=re.IGNORECASE)] if reading.phrase else []
            if key == "design":
                known |= self._designs_offered(ask)
                endings = (("", ""), ("['\u2019]?s", ""), ("es", ""), ("ies", "y"))
                forms += [re.sub(f"{many}$", one, name, flags=re.IGNORECASE) for many, one in endings]
            entry[key] = next((each for each in forms if fold(each) in known), name)
        return replace(reading, value=entry)

    def _designs_offered(self, ask: Ask) -> set[str]:
        if ask not in self._offers:
            choices = self._runner.rules.orders.choices(self._runner.view(ask.empire), ask)
            self._offers[ask] = {fold(name) for each in choices for name in each.options.get("design", ())}
        return self._offers[ask]

    @cached_property
    def _listener(self) -> Listener:
        asked = {ask.name for ask in self._runner.game.asks} or set(self.grammars)
        units = {name for each in self._players for name in self._names(each)[0]}
        return Listener([self.grammars[each] for each in asked], units, self._every_name, self._runner.empires)

    @cached_property
    def _players(self) -> list[str]:
        return self._runner.rules.players(self._runner.game.state)

    @cached_property
    def _every_name(self) -> set[str]:
        return {name for empire in self._players for name in self.known_to(empire)}

    def _names(self, empire: str) -> tuple[set[str], set[str]]:
        """Its own units, and everything else that it knows of."""
        if empire not in self._views:
            rules, view = self._runner.rules, self._runner.view(empire)
            others = [*rules.orders.other_names(view), *self._runner.empires]
            self._views[empire] = set(map(fold, rules.orders.unit_names(view))), set(map(fold, others))
        return self._views[empire]


def _unstopped(reading: Reading, line: str, known: set[str]) -> Reading:
    """Without the full stop that ends the line. A name keeps one that is quoted or its own; a new one, its `!`."""

    def trimmed(value: Any, key: str = "") -> Any:
        if isinstance(value, dict) and value:
            last = list(value)[-1]
            return value | {last: trimmed(value[last], last)}
        if isinstance(value, list) and value:
            return [*value[:-1], trimmed(value[-1], key)]
        if not isinstance(value, str) or fold(value) in known or not line.rstrip("*_`|").endswith(value):
            return value
        if key == "name":
            return value.removesuffix(".") if value.count(".") == 1 else value
        return without_flourish(value) or value

    return replace(reading, value=trimmed(reading.value))


def texts_in(value: Any) -> list[str]:
    if isinstance(value, dict | list):
        return [text for each in (value.values() if isinstance(value, dict) else value) for text in texts_in(each)]
    return [value] if isinstance(value, str) else []


def _units(reading: Reading) -> list[str]:
    """Orders that name an enemy's unit say whose it is, with "on"."""
    entry = reading.value if isinstance(reading.value, dict) and "on" not in reading.value else {}
    names = texts_in([entry.get(key) for key in _UNIT_KEYS])
    return names if reading.phrase else [without_flourish(each) for each in names]


def _is_known(name: str, known: set[str]) -> bool:
    """`Cinder.N` and `Forge/1` are parts of places, and `Red/Vigil` is a unit."""
    whole = re.sub(r"[./]\w{1,3}$", "", name)
    unit = name.partition("/")[2]
    return name.isdigit() or not known.isdisjoint(map(fold, (name, whole, unit)))


def _doubt(reading: Reading, known: set[str]) -> tuple[int, int]:
    """How many of its names are unknown, and how long they are."""
    unknown = [each for each in texts_in(reading.value) if not _is_known(each, known)]
    return len(unknown), sum(map(len, unknown))


def _is_sound(reading: Reading, known: set[str]) -> bool:
    """`7 to 9` fits `UNIT to PLACE`, but is about the evening."""
    figures = _is_verbless(reading) and all(each.isdigit() and len(each) < 3 for each in texts_in(reading.value))
    return not figures and _doubt(reading, known)[0] == 0


def _is_verbless(reading: Reading) -> bool:
    return bool(reading.phrase and reading.phrase.words.startswith("{"))


def _plausible(reading: Reading, known: set[str]) -> bool:
    """Any remark with "to" in it fits `UNIT to PLACE`, so a phrase with no verb needs a name that is known."""
    return not _is_verbless(reading) or any(_is_known(each, known) for each in texts_in(reading.value))
