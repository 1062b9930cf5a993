"""Sorts a paste's lines into each sender's orders, and those that are passed over."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from fleetthrust.core.forms.names import match
from ftbridge.intake.chat.headers import Header, header_in
from ftbridge.intake.chat.meaning import Reader
from ftbridge.intake.chat.messages import Said
from ftbridge.intake.chat.small_talk import Verdict


@dataclass
class Block:
    """What one sender wrote under one header, or under none."""

    line: int
    sender: str | None
    heading: dict[str, str] = field(default_factory=dict)
    afresh: bool = False  # whether it takes the place of the empire's earlier orders
    said: list[Said] = field(default_factory=list)


@dataclass
class _Line:
    said: Said
    sender: str | None
    header: Header | None = None


class Sifted:
    def __init__(self, lines: Sequence[Said], reader: Reader, empires: Sequence[str]) -> None:
        self._reader, self._empires = reader, empires
        self.talk: list[tuple[Said, Verdict]] = []
        self.repeats: list[Said] = []
        orders = self._orders_among(lines)
        depth = _depth_that_counts(orders)
        self.quoted = [each.said for each in orders if each.said.quoted > depth and not each.header]
        blocks = _blocks([each for each in orders if each.said.quoted <= depth])
        # A mail's subject holds nothing by itself, and nor does a remark that only sounds like a header.
        weak = {each.said.number: each for each in orders if each.header and not _may_hold(each)}
        self.blocks = [each for each in blocks if each.said or each.line not in weak]
        idle = (weak[each.line].said for each in blocks if not each.said and each.line in weak)
        self.talk += [(said, "mention") for said in idle if said.kind == "line"]

    def _orders_among(self, lines: Sequence[Said]) -> list[_Line]:
        found: list[_Line] = []
        senders: dict[int, str | None] = {}  # by depth, since a reply may go on below its quotation
        signed = False  # where the program names the sender, a "PS:" or "Fleets:" is nobody
        for said in map(self._whole, lines):
            if said.kind == "repeat":
                self.repeats += [said] if said.text else []
                continue
            signed = signed or bool(said.sender)
            if said.sender:
                senders[said.quoted] = said.sender
            header = header_in(said.text, self._empires) if said.kind != "notice" else None
            if said.name and said.name != said.text:  # a time follows it
                header = header_in(said.name, self._empires) or header
            if not said.text:
                continue
            if said.kind.startswith("subject") and not header:
                self.talk += [(said, "mention")] if self._reader.verdict(said.text) == "order" else []
                continue
            if not header and said.kind == "line" and (name := self._sender_alone(said, signed)):
                senders[said.quoted] = name
                continue
            text = header.rest if header else self._without_time(said)
            verdict = self._reader.verdict(text) if text and said.kind != "notice" else "talk"
            if header or verdict == "order":
                name = header.sender if header else self._reader.sender_before(text)
                if name and (not signed or match(name, self._empires)):
                    senders[said.quoted] = name
                sender = senders.get(said.quoted) or senders.get(0)
                found += [_Line(said, sender, header)] if header else []
                found += [_Line(replace(said, text=text), sender)] if verdict == "order" else []
            if text and verdict != "order":
                self.talk.append((replace(said, text=text), verdict))
        return found

    def _whole(self, said: Said) -> Said:
        """In `[19:04] research: dice 2`, nobody is called research."""
        text = f"{said.sender}: {said.text}"
        if said.sender and said.text and any(not who and not each.phrase for who, each in self._reader.readings(text)):
            return replace(said, text=text, sender=None)
        return said

    def _without_time(self, said: Said) -> str:
        return said.name if said.name and self._reader.verdict(said.name) == "order" else said.text

    def _sender_alone(self, said: Said, signed: bool) -> str | None:
        """A line that only says who speaks next."""
        labelled = said.text.endswith(":")
        name = said.text.removesuffix(":") if labelled else said.name
        if not name or match(name, self._empires):  # "Gold:" is no slip for "hold:"
            return name
        if self._reader.readings(name) or (labelled and self._reader.is_orderly(name.partition(" ")[0])):
            return None
        if not labelled and self._reader.verdict(name) == "order":
            return None
        if said.when and not labelled:
            return name if len(name.split()) <= 4 else None
        return name if not signed and re.fullmatch(r"[^\s:;]+(?: [^\sa-z:;]\S*){0,2}", name) else None


def _may_hold(line: _Line) -> bool:
    return bool(line.header and line.header.may_hold and line.said.kind == "line")


def _depth_that_counts(lines: Sequence[_Line]) -> int:
    """That of the newest orders. A header alone holds, unless it was typed above a quotation that has none."""
    headers = [each.said.quoted for each in lines if _may_hold(each)]
    holding = [min(headers)] if len(set(headers)) > 1 else []
    depths = [each.said.quoted for each in lines if not each.header] + holding
    return min(depths or headers or [0])


def _blocks(lines: Sequence[_Line]) -> list[Block]:
    blocks: list[Block] = []
    latest: dict[str | None, Block] = {}
    for line in lines:
        said, sender = line.said, line.sender
        if line.header:
            # An answer keeps its subject, whatever it goes on to say.
            latest[sender] = Block(said.number, sender, line.header.keys, said.kind != "subject of an answer")
            blocks.append(latest[sender])
            continue
        if sender not in latest:
            if None in latest and not latest[None].said:
                # A header that nobody signed, as one typed above a paste, covers the first sender under it.
                latest[sender] = latest.pop(None)
                latest[sender].sender = sender
            else:
                latest[sender] = Block(said.number, sender)
                blocks.append(latest[sender])
        latest[sender].said.append(said)
    return blocks
