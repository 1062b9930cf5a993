"""Orders written as plain lines, made into the documents that files would have been."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from typing import Any

from fleetthrust.core.engine.clashing_orders import Order, clash
from fleetthrust.core.engine.runner import Runner
from fleetthrust.core.forms.errors import Path, shown
from fleetthrust.core.forms.names import fold
from fleetthrust.core.problems import Problem, Problems, Refused
from fleetthrust.core.ruleset import ORDERS, Ask
from ftbridge.intake.chat.fates import Fate, ReadLine
from ftbridge.intake.chat.headers import may_be_header
from ftbridge.intake.chat.meaning import Reader, texts_in
from ftbridge.intake.chat.messages import LONGEST_LINE, Said, said_in
from ftbridge.intake.chat.senders import Senders, Signatures
from ftbridge.intake.chat.sifting import Block, Sifted
from ftbridge.intake.document import Document
from ftbridge.intake.order_sets import orders_in, same_order
from ftbridge.intake.source import Source

MOST_LINES = 2000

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
    said = [each for each in said_in(text) if not each.text.startswith("#")]
    if any(may_be_header(each.text) or (each.when and each.sender and "#" not in each.sender) for each in said):
        return False
    # A template whose every line is a comment must not pass for a header under which the empire holds.
    return bool(_TOML.search(text)) or (not said and text.lstrip().startswith("#"))


@dataclass
class _Set:
    """All that a paste says for one decision of one empire, from its last header on."""

    line: int
    heading: dict[str, str]
    afresh: bool = False
    said: list[Said] = field(default_factory=list)


class Paste:
    """`documents` has each empire's orders as they would stand, with those sent earlier that its lines add to."""

    def __init__(self, runner: Runner, source: Source, earlier_senders: Signatures = list) -> None:
        self.runner, self.source = runner, source
        self.problems: list[Problem] = []
        self.read: list[ReadLine] = []
        self.warnings: list[str] = []
        self.senders: dict[Ask, str] = {}  # who wrote each header
        self.added_to: set[Ask] = set()
        self._reader = Reader(runner)
        lines = said_in(source.text)
        blocks = self._sift(lines)
        sets = self._sets(blocks, Senders(blocks, self._reader, runner.empires, earlier_senders))
        self.documents = [self._document(ask, each) for ask, each in sets]
        if not self.documents and not self.problems:
            first = next((each for each in lines if each.text), None)
            why = f" It starts with {shown(first.text)}, which is not one." if first else ""
            self._add(Problem(f"There are no orders in this.{why}"), first.number if first else None)

    def _sift(self, lines: list[Said]) -> list[Block]:
        if len(lines) > MOST_LINES:
            message = f"Only {MOST_LINES:,} lines are read at once. Paste just this turn's orders."
            self._add(Problem(message), lines[MOST_LINES].number)
            return []
        for said in lines:
            if len(said.text) > LONGEST_LINE:
                self._add(Problem("This line is too long to be an order. Give each order its own line."), said.number)
        sifted = Sifted([each for each in lines if len(each.text) <= LONGEST_LINE], self._reader, self.runner.empires)
        for said, verdict in sifted.talk:
            if verdict == "mention" and not said.quoted:
                self._note(said, "passed over", "If that was meant as an order, write it as one.", doubtful=True)
            else:
                self._note(said, "passed over")
        for said in sifted.quoted:
            self._note(said, "passed over", "It is quoted from an earlier message.", doubtful=True)
        for said in sifted.repeats:
            self._note(said, "passed over", "That message comes again below.")
        return sifted.blocks

    def _sets(self, blocks: list[Block], senders: Senders) -> list[tuple[Ask | None, _Set]]:
        """A header that answers no decision has no `Ask`, and the check says why."""
        unasked: list[tuple[Ask | None, _Set]] = []
        by_ask: dict[Ask, list[Block]] = {}
        for block in blocks:
            if empire := block.heading.get("empire") or self._whose(block, senders):
                if ask := self.runner.ask_for(empire, block.heading.get("ask"), Problems()):
                    by_ask.setdefault(ask, []).append(block)
                else:
                    unasked.append((None, _Set(block.line, block.heading | {"empire": empire})))
        return [*unasked, *((ask, self._latest(ask, each)) for ask, each in by_ask.items())]

    def _latest(self, ask: Ask, blocks: list[Block]) -> _Set:
        headed = [each for each in blocks if each.afresh]
        first = headed[-1] if headed else next((each for each in reversed(blocks) if each.heading), blocks[0])
        lines = sorted((said for each in blocks for said in each.said), key=lambda said: said.number)
        kept = [said for said in lines if not headed or said.number >= first.line]
        again = {said.text for said in kept}
        for said in lines[: len(lines) - len(kept)]:
            why = f"{ask.empire}'s orders start afresh on line {first.line}."
            self._note(said, "given again" if said.text in again else "dropped", why, doubtful=said.text not in again)
        for block in blocks:
            if block.heading:
                self._note(Said(block.line, ""), "heading", empire=ask.empire)
        if first.heading and first.sender:
            self.senders[ask] = first.sender
        return _Set(first.line, {"empire": ask.empire} | first.heading, bool(headed), kept)

    def _whose(self, block: Block, senders: Senders) -> str | None:
        if isinstance(self.source, Pasted) and self.source.empire:
            return self.source.empire
        unread = [said for said in block.said if not self._reader.readings(said.text)]
        try:
            return senders.empire_of(block, header(Ask("EMPIRE"), self.runner.game.turn))
        except Refused as refusal:
            for said in unread:
                self._add(self._reader.no_order(said.text, self._reader.grammars[ORDERS]), said.number)
            if len(unread) < len(block.said):
                self._add(refusal.problems[0], block.line)
            return None

    def _document(self, ask: Ask | None, given: _Set) -> Document:
        data: dict[str, Any] = dict(given.heading)
        lines: dict[Path, int] = dict.fromkeys(_paths(data, ()), given.line)
        if ask is None:
            return Document(self.source, data, lines)
        for order, line in self._standing(ask, given):
            path: Path = (order.key,)
            if self._reader.grammars[ask.name].orders[order.key].many:
                data.setdefault(order.key, []).append(order.value)
                lines.setdefault(path, line or given.line)
                path = (order.key, len(data[order.key]) - 1)
            else:
                if order.key in data and data[order.key] != order.value:
                    self.warnings.append(f'"{order}" replaces "{Order(order.key, data[order.key])}".')
                data[order.key] = order.value
            if line:  # one with none was sent earlier, and so gives way to any that clashes with it
                lines |= dict.fromkeys(_paths(order.value, path), line)
        return Document(self.source, data, lines)

    def _standing(self, ask: Ask, given: _Set) -> list[tuple[Order, int | None]]:
        """Each order and its line. One that was sent already is not added again, so a chat can be pasted twice."""
        sent = next((each.orders for each in self.runner.game.answers if each.ask == ask), None)
        if sent is not None and not given.afresh:
            self.added_to.add(ask)
        earlier = orders_in(sent) if sent and not given.afresh else []
        form, grammar = self.runner.rules.order_forms[ask.name], self._reader.grammars[ask.name]
        standing: list[tuple[Order, int | None]] = [(each, None) for each in earlier]
        known = self._reader.known_to(ask.empire)
        known |= {fold(each) for order in earlier for each in texts_in(order.value)}
        for said in given.said:
            try:
                reading = self._reader.order_in(said.text, ask, known)
            except Refused as refusal:
                self._add(refusal.problems[0], said.number)
                continue
            self._note(said, "taken", empire=ask.empire)
            many = grammar.orders[reading.order].many
            for order in orders_in({reading.order: reading.value}) if many else [Order(reading.order, reading.value)]:
                unmatched = (index for index, (_, line) in enumerate(standing) if many and line is None)
                index = next((each for each in unmatched if same_order(form, standing[each][0], order)), None)
                if index is None:
                    standing.append((order, said.number))
                    continue
                standing[index] = standing[index][0], said.number
                if not clash(form, order, order):
                    why = "To have it twice, give the line twice."
                    self._note(said, "sent already", why, ask.empire, doubtful=True)
        return standing

    def _note(self, said: Said, fate: Fate, why: str = "", empire: str = "", *, doubtful: bool = False) -> None:
        self.read.append(ReadLine(self.source.name, said.number, said.text, fate, why, empire, doubtful))

    def _add(self, problem: Problem, line: int | None) -> None:
        self.problems.append(replace(problem, file=self.source.name, line=problem.line or line))


def _paths(value: Any, path: Path) -> Iterator[Path]:
    yield path
    if isinstance(value, dict | list) and len(path) < 8:
        for key, each in value.items() if isinstance(value, dict) else enumerate(value):
            yield from _paths(each, (*path, key))
