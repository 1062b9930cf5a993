"""Changes that were never sent, and are on no open list. Each is shown until its owner adds it again or forgets it."""

from contextlib import suppress
from dataclasses import dataclass

from fleetthrust.core.problems import Refused
from fleetthrust.core.ruleset import Ask
from ftbridge.campaign import Campaign
from ftbridge.drafts.edits import Aside, Edits
from ftbridge.drafts.entries import Entry, digest, worded
from ftbridge.drafts.order_list import OrderList
from ftbridge.store.side import Side


@dataclass(frozen=True)
class Unsent:
    ask: Ask
    turn: int
    entry: Entry
    why: str
    removal: bool = False  # the change was to take this entry off

    @property
    def id(self) -> str:
        return digest([self.ask.name, self.turn, self.entry.id, self.removal])

    @property
    def words(self) -> str:
        return f"Your removal of {worded(self.entry)}" if self.removal else worded(self.entry)


def order_list(campaign: Campaign, ask: Ask) -> OrderList:
    form = campaign.order_forms[ask.name]
    return OrderList(Side(campaign.folder), form, ask, campaign.turn_number, campaign.handed_in(ask))


def open_asks(campaign: Campaign, empire: str) -> list[Ask]:
    """Answered or not."""
    asks = []
    for name in campaign.order_forms:
        with suppress(Refused):
            asks.append(campaign.ask(empire, name))
    return asks


def left_unsent(campaign: Campaign, empire: str) -> list[Unsent]:
    now, asks, found = campaign.turn_number, open_asks(campaign, empire), []
    for edits in Edits.every(Side(campaign.folder), empire):
        ask, turn = Ask(empire, edits.ask), edits.turn
        if turn == now and ask in asks:
            removals, why = order_list(campaign, ask).lapsed, "The game has moved on since."
        else:
            removals, why = edits.withdrawn, _why_closed(turn, now)
            back = " ".join(["It was handed back.", *(each.why for each in edits.returned), why])
            found += [Unsent(ask, turn, each, back) for each in edits.given_back]
            found += [Unsent(ask, turn, each, why) for each in edits.added]
        found += [Unsent(ask, turn, each, why, removal=True) for each in removals]
        found += [Unsent(ask, turn, each.entry, each.why) for each in edits.aside]
    return found


def _why_closed(turn: int, now: int) -> str:
    if turn > now:
        return f"It is kept for turn {turn}, and the campaign has gone back to turn {now}."
    return f"It was for turn {turn}, " + ("which has been run." if turn < now else "for a decision that is not open.")


def forget(side: Side, unsent: Unsent) -> None:
    edits = Edits.of(side, unsent.ask, unsent.turn)
    if unsent.removal:
        edits.withdrawn.remove(unsent.entry)
    elif (aside := Aside(unsent.entry, unsent.why)) in edits.aside:
        edits.aside.remove(aside)
    else:
        edits.remove(unsent.entry)
        if not edits.given_back:
            edits.returned = []
    edits.save(side)


def keep_late(side: Side, ask: Ask, turn: int, entry: Entry) -> None:
    """An order from a page whose moment has passed. Its id is its press, so that it is kept once."""
    with side.changing():
        edits = Edits.of(side, ask, turn)
        if entry.id not in edits.presses:
            edits.aside.append(Aside(entry, f"It came from a page of turn {turn} that was out of date."))
            edits.presses.append(entry.id)
            edits.save(side)
