"""Orders written as plain lines, made into the documents that files would have been."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from fleetthrust.core.names import fold, match
from fleetthrust.core.problems import Problem, Problems
from fleetthrust.core.ruleset import ORDERS, Ask
from fleetthrust.core.runner import Runner
from fleetthrust.core.validation import Path, shown
from fleetthrust.core.wording import listed
from ftbridge.intake.document import Document
from ftbridge.intake.lines_chat import LONGEST_LINE, Said, peelings, said_in
from ftbridge.intake.lines_grammar import Grammar, Reading
from ftbridge.intake.source import Source

MOST_LINES = 2000

_HEADER = re.compile(r"orders? (?:for|from):? (.+)", re.IGNORECASE)
_PARTICULARS = re.compile(
    r"(.+?)(?:(?:,| [-\u2013\u2014])? \(?(?:turn|week|day|month) (\d{1,9})\)?)?(?:, decision (.+?))?[.:!]?",
    re.IGNORECASE,
)
_TOML = re.compile(
    r"""^[ \t]*(?:["']?empire["']?[ \t]*[:="]|["']?[\w.-]+["']?(?:=|[ \t]+=[\s"'\[{])|\[\[?[a-z_ -]+\]{0,2}\s*$)""",
    re.IGNORECASE | re.MULTILINE,
)


@dataclass(frozen=True)
class Pasted(Source):
    """Text whose lines are this empire's, unless a header says otherwise."""

    empire: str | None = None


def header(ask: Ask, turn: int) -> str:
    return f"Orders for {ask.empire}, turn {turn}" + ("" if ask.name == ORDERS else f", decision {ask.name}")


def is_toml(text: str) -> bool:
    """Sound or broken. Its comments may look like a header."""
    said = [each.text for each in said_in(text) if not each.text.startswith("#")]
    if any(_header_in(each) for each in said):
        return False
    # A template whose every line is a comment must not pass for a header under which the empire holds.
    return bool(_TOML.search(text)) or (not said and text.lstrip().startswith("#"))


def _header_in(text: str) -> tuple[str | None, str] | None:
    peeled = peelings(text.lstrip("# ")) if len(text) <= LONGEST_LINE else []
    return next(((sender, found[1]) for sender, each in peeled if (found := _HEADER.fullmatch(each))), None)


@dataclass
class _Block:
    """What one sender wrote under one header, or under none."""

    line: int
    heading: dict[str, Any] = field(default_factory=dict)
    said: list[Said] = field(default_factory=list)


class Paste:
    """`documents` has one for each set of orders, and `problems` the lines that are in none of them."""

    def __init__(self, runner: Runner, source: Source) -> None:
        self.runner, self.source = runner, source
        self.problems: list[Problem] = []
        self._grammars = {
            name: Grammar(form, runner.rules.phrases()) for name, form in runner.rules.order_forms.items()
        }
        self._views: dict[str, tuple[set[str], set[str]]] = {}
        read = [(block, document) for block in self._blocks() if (document := self._document(block))]
        self.documents = [document for _, document in read]
        if not self.documents and not self.problems:
            self.problems.append(Problem("There are no orders in this.", file=source.name))
        empires = [fold(each.data["empire"]) for each in self.documents]
        for (block, document), empire in zip(read, empires, strict=True):
            # Only a header may start an empire's orders afresh, or a stray line would take the place of them all.
            if not block.heading and empires.count(empire) > 1:
                message = f"These lines have no header, and {document.data['empire']} has other orders in this paste."
                self._add(block.line, f"{message} Put them together, under one sender and one header.")

    def _blocks(self) -> list[_Block]:
        blocks: list[_Block] = []
        latest: dict[str | None, _Block] = {}
        sender = None
        for count, said in enumerate(said_in(self.source.text)):
            sender = said.sender or sender
            if count == MOST_LINES:
                self._add(said.number, f"Only {MOST_LINES:,} lines are read at once. Paste just this turn's orders.")
                return []
            if len(said.text) > LONGEST_LINE:
                self._add(said.number, "This line is too long to be an order. Give each order its own line.")
            elif headed := _header_in(said.text):
                sender = headed[0] or sender
                blocks.append(_Block(said.number, self._heading(headed[1])))
                latest[sender] = blocks[-1]
            elif self._is_a_sender(said):
                sender = said.text.removesuffix(":")
            elif said.text:
                sender = said.sender or self._sender_before(said.text) or sender
                if sender not in latest:
                    # A header that nobody signed, as one typed above a paste, covers the first sender under it.
                    unsigned = latest.pop(None) if None in latest and not latest[None].said else None
                    latest[sender] = unsigned or _Block(said.number)
                    blocks += [] if unsigned else [latest[sender]]
                latest[sender].said.append(said)
        return blocks

    def _heading(self, words: str) -> dict[str, Any]:
        parts = None if match(words, self.runner.empires) else _PARTICULARS.fullmatch(words)
        values = parts.groups() if parts else [words]
        return {key: value for key, value in zip(("empire", "turn", "ask"), values, strict=False) if value}

    def _is_a_sender(self, said: Said) -> bool:
        name = said.text.removesuffix(":")
        if name != said.text and match(name, self.runner.empires):  # "Gold:" is no slip for "hold:"
            return True
        if not (said.may_be_sender or name != said.text) or not re.fullmatch(r"[^\s:;]+(?: [^\sa-z:;]\S*){0,2}", name):
            return False
        if said.may_be_sender and name == said.text and " " not in name:
            return not self._readings(name)
        return not self._orderly(name.partition(" ")[0]) and not self._orderly(name) and not self._readings(name)

    def _sender_before(self, text: str) -> str | None:
        if any(each.phrase is None for sender, each in self._readings(text) if sender is None):
            return None
        name = next((sender for sender, _ in self._readings(text) if sender), None)
        in_a_name = name and any(fold(f"{name}:") in each for each in self._every_name)
        return None if in_a_name else name

    def _orderly(self, word: str) -> bool:
        return any(each.resembles_an_order(word) for each in self._grammars.values())

    def _readings(self, text: str, grammar: Grammar | None = None) -> list[tuple[str | None, Reading]]:
        grammars = [grammar] if grammar else list(self._grammars.values())
        return [
            (sender, reading)
            for sender, bare in peelings(text)
            if not (sender and self._orderly(sender) and ";" in bare)  # a misspelt order, and no sender
            for each in grammars
            for reading in each.readings(bare)
        ]

    def _document(self, block: _Block) -> Document | None:
        empire = block.heading.get("empire") or self._whose(block)
        if empire is None:
            return None
        ask = self.runner.ask_for(empire, block.heading.get("ask"), Problems())
        grammar = self._grammars[ask.name if ask else ORDERS]
        data: dict[str, Any] = {**block.heading, "empire": empire}
        lines: dict[Path, int] = dict.fromkeys(_paths(data, ()), block.line)
        if ask is None:
            return Document(self.source, data, lines)  # the check says why
        known = set().union(*self._names(ask.empire))
        for said in block.said:
            reading = self._settle(said, grammar, known)
            if reading is None:
                continue
            order, shape = reading.order, grammar.orders[reading.order]
            if shape.many:
                for entry in reading.value if isinstance(reading.value, list) else [reading.value]:
                    data.setdefault(order, []).append(entry)
                    lines |= dict.fromkeys([(order,), *_paths(entry, (order, len(data[order]) - 1))], said.number)
            elif order in data:
                self._add(said.number, f'"{order}" was given already, on line {lines[order,]}. Keep one.')
            else:
                data[order] = reading.value
                lines |= dict.fromkeys(_paths(reading.value, (order,)), said.number)
            if isinstance(reading.value, dict) and not reading.phrase:  # it may name something new
                known |= {fold(each) for each in reading.value.values() if isinstance(each, str)}
        return Document(self.source, data, lines)

    def _settle(self, said: Said, grammar: Grammar, known: set[str]) -> Reading | None:
        """The reading that the campaign's names bear out."""
        readings = [each for _, each in self._readings(said.text, grammar)]
        if general := next((each for each in reversed(readings) if each.phrase is None), None):
            if general.fault:
                self._add(said.number, general.fault)
            return None if general.fault else general
        scored = [(_doubt(each, known), each) for each in readings if _plausible(each, known)]
        if not scored:
            self._no_order(said, grammar)
            return None
        least = min(doubt for doubt, _ in scored)
        best = {grammar.write(each.order, each.value): each for doubt, each in scored if doubt == least}
        if len(best) > 1 and least[0] == 0:
            ways = listed((f"`{each}`" for each in best), "or")
            self._add(said.number, f"This line can be read in more than one way. Write {ways}.")
            return None
        return next(iter(best.values()))  # the check reports any name that is wrong

    def _whose(self, block: _Block) -> str | None:
        if isinstance(self.source, Pasted) and self.source.empire:
            return self.source.empire
        claims, orders = [], []
        for said in block.said:
            readings = [each for _, each in self._readings(said.text) if _plausible(each, self._every_name)]
            if not readings:
                self._no_order(said, self._grammars[ORDERS])
                continue
            orders.append(said)
            named = [units for each in readings if (units := set(map(fold, _units(each))))]
            claims.append({each for each in self._players if any(units <= self._names(each)[0] for units in named)})
        claims = [each for each in claims if each]
        if claims and len(owners := set.intersection(*claims)) == 1:
            return owners.pop()
        if orders:
            example = header(Ask("EMPIRE"), self.runner.game.turn)
            self._add(orders[0].number, f'Whose orders are these? Put a line such as "{example}" above each set.')
        return None

    @cached_property
    def _players(self) -> list[str]:
        return self.runner.rules.players(self.runner.game.state)

    @cached_property
    def _every_name(self) -> set[str]:
        return {name for empire in self._players for names in self._names(empire) for name in names}

    def _names(self, empire: str) -> tuple[set[str], set[str]]:
        """Its own units, and everything else that it knows of."""
        if empire not in self._views:
            rules, view = self.runner.rules, self.runner.view(empire)
            others = [*rules.other_names(view), *self.runner.empires]
            self._views[empire] = set(map(fold, rules.unit_names(view))), set(map(fold, others))
        return self._views[empire]

    def _no_order(self, said: Said, grammar: Grammar) -> None:
        text = next(bare for sender, bare in peelings(said.text) if bare and not (sender and self._orderly(sender)))
        self._add(said.number, f"{shown(said.text)} is not an order. Mend it or take it out.", grammar.nearest(text))

    def _add(self, line: int, message: str, nearest: str | None = None) -> None:
        self.problems.append(Problem(message, nearest=nearest, file=self.source.name, line=line))


def _texts(value: Any) -> list[str]:
    if isinstance(value, dict | list):
        return [text for each in (value.values() if isinstance(value, dict) else value) for text in _texts(each)]
    return [value] if isinstance(value, str) else []


def _units(reading: Reading) -> list[str]:
    """Orders that name an enemy's unit say whose it is, with "on"."""
    entry = reading.value if isinstance(reading.value, dict) and "on" not in reading.value else {}
    return _texts([entry.get("unit"), entry.get("ships")])


def _is_known(name: str, known: set[str]) -> bool:
    """`Cinder.N` and `Forge/1` are parts of places, and `Red/Vigil` is a unit."""
    whole = re.sub(r"[./][^./ ]{1,3}$", "", name)
    return name.isdigit() or not known.isdisjoint(map(fold, (name, whole, name.partition("/")[2])))


def _doubt(reading: Reading, known: set[str]) -> tuple[int, int]:
    """How many of its names are unknown, and how long they are."""
    unknown = [each for each in _texts(reading.value) if not _is_known(each, known)]
    return len(unknown), sum(map(len, unknown))


def _plausible(reading: Reading, known: set[str]) -> bool:
    """Any remark with "to" in it fits `UNIT to PLACE`, so a phrase with no verb needs a name that is known."""
    verbless = reading.phrase and reading.phrase.words.startswith("{")
    return not verbless or any(_is_known(each, known) for each in _texts(reading.value))


def _paths(value: Any, path: Path) -> Iterator[Path]:
    yield path
    if isinstance(value, dict | list) and len(path) < 8:
        for key, each in value.items() if isinstance(value, dict) else enumerate(value):
            yield from _paths(each, (*path, key))
