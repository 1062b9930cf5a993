"""The steps in which a player joins or leaves."""

from fleetthrust.core import journal
from fleetthrust.core.checked import checked
from fleetthrust.core.forms import Form, Name
from fleetthrust.core.names import match
from ftbridge.draft import Done, Draft
from ftbridge.overview import standing


class _Seat(Form):
    empire: Name
    at: Name | None = None


def join(draft: Draft, empire: str, at: str | None) -> Done:
    seat = checked(_Seat, {"empire": empire, "at": at})
    known = match(seat.empire, draft.runner.empires)
    lines = draft.play(journal.Join(known or seat.empire, seat.at))
    what = f"{known} has a player again" if known else f"{seat.empire} joins the campaign"
    return Done(f"{what}. {standing(draft.runner)}", lines)


def leave(draft: Draft, empire: str, disband: bool) -> Done:
    name = match(empire, draft.runner.empires) or empire
    lines = draft.play(journal.Leave(name, disband))
    what = "is disbanded" if disband else "is left to the caretaker"
    return Done(f"{name} {what}. {standing(draft.runner)}", lines)
