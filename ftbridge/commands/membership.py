"""The steps in which a player joins or leaves."""

from fleetthrust.core.engine import journal
from fleetthrust.core.forms.base import Form, Name
from fleetthrust.core.forms.checked import checked
from fleetthrust.core.forms.names import match, nearest
from fleetthrust.core.problems import Problem, Refused
from ftbridge.commands.change import Done, Draft
from ftbridge.queries.overview import standing


class _Seat(Form):
    empire: Name
    at: Name | None = None


def join(draft: Draft, empire: str, at: str | None, new: bool) -> Done:
    seat = checked(_Seat, {"empire": empire, "at": at})
    known = match(seat.empire, draft.runner.empires)
    gone = match(seat.empire, draft.runner.game.disbanded)
    if known and new and not gone:
        raise Refused(f"There is already an empire called {known}. Choose another name.")
    if not (known or gone or new or at):
        # A slip in the name of an empire to take over must not found one.
        message = f'There is no empire called "{seat.empire}" to take over. To found one, join it as new (--new).'
        raise Refused([Problem(message, nearest=nearest(seat.empire, draft.runner.game.caretaken))])
    lines = draft.play(journal.Join(known or seat.empire, seat.at))
    what = f"{known} has a player again" if known else f"{seat.empire} joins the campaign"
    return Done(f"{what}. {standing(draft.runner)}", lines)


def leave(draft: Draft, empire: str, disband: bool) -> Done:
    name = match(empire, draft.runner.empires) or empire
    lines = draft.play(journal.Leave(name, disband, drops_orders=True))
    what = "is disbanded" if disband else "is left to the caretaker"
    return Done(f"{name} {what}. {standing(draft.runner)}", lines)
