"""The steps in which a player joins or leaves."""

from fleetthrust.core.engine import journal
from fleetthrust.core.forms.base import Form, Name
from fleetthrust.core.forms.checked import checked
from fleetthrust.core.forms.names import match, nearest
from fleetthrust.core.problems import Problem, Refused
from ftbridge.commands.change import Change, Done
from ftbridge.commands.saving import OpenCampaign
from ftbridge.history.returned_orders import Returned, in_force
from ftbridge.links import Links
from ftbridge.queries.overview import standing


class _Seat(Form):
    empire: Name
    at: Name | None = None


def join(campaign: OpenCampaign, empire: str, at: str | None, new: bool) -> Done:
    done = campaign.save("join", lambda change: _take_seat(change, empire, at, new))
    # Whoever had this seat before may still hold its link.
    Links(campaign.folder).withdraw("player", match(empire, campaign.runner.empires) or empire)
    return done


def _take_seat(change: Change, empire: str, at: str | None, new: bool) -> Done:
    seat = checked(_Seat, {"empire": empire, "at": at})
    known = match(seat.empire, change.runner.empires)
    gone = match(seat.empire, change.runner.game.disbanded)
    if known and new and not gone:
        raise Refused(f"There is already an empire called {known}. Choose another name.")
    if not (known or gone or new or at):
        # A slip in the name of an empire to take over must not found one.
        message = f'There is no empire called "{seat.empire}" to take over. To found one, join it as new (--new).'
        raise Refused([Problem(message, nearest=nearest(seat.empire, change.runner.game.caretaken))])
    lines = change.play(journal.Join(known or seat.empire, seat.at))
    what = f"{known} has a player again" if known else f"{seat.empire} joins the campaign"
    return Done(f"{what}. {standing(change.runner)}", lines)


def leave(campaign: OpenCampaign, empire: str, disband: bool) -> Done:
    with campaign.changing() as change:
        name, before = match(empire, change.runner.empires) or empire, in_force(change.runner)
        lines = change.play(journal.Leave(name, disband, drops_orders=True))
        what = "is disbanded" if disband else "is left to the caretaker"
        done = change.save("leave", Done(f"{name} {what}. {standing(change.runner)}", lines))
    returned = Returned.of(before, in_force(change.runner), "A player left the campaign.")
    done.warnings += returned.deliver(campaign.folder)
    return campaign.backed_up(done)
