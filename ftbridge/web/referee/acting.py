"""What every one of the referee's buttons does: checks that its page is current, makes the change, and says so."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from typing import TypeVar

from flask import Blueprint, abort, redirect, request, url_for
from flask.typing import ResponseReturnValue

from fleetthrust.core.problems import Problem, Refused
from ftbridge.campaign import Campaign, Done
from ftbridge.web.access import campaign, flash_done
from ftbridge.web.page_words import battle_names, in_page_words

pages = Blueprint("referee", __name__)
Page = Callable[[Sequence[Problem]], str]
Word = TypeVar("Word", bound=str)


def act(change: Callable[[Campaign], Done], page: Page, then: str, *, to_the_top: bool = False) -> ResponseReturnValue:
    """A refusal shows the page as things stand now, with whatever was typed still in it."""
    names = battle_names()  # a battle that is called off or undone has none afterwards
    try:
        check_step(campaign())
        done = change(campaign())
    except Refused as refusal:
        return page([replace(each, message=in_page_words(each.message)) for each in refusal.problems]), 409
    names = names | battle_names()
    done.summary = in_page_words(done.summary, names)
    done.lines = [in_page_words(each, names) for each in done.lines]
    done.warnings = [in_page_words(each, names) for each in done.warnings]
    flash_done(done)
    return redirect(url_for(then, _anchor="top" if to_the_top else None), 303)


def check_step(now: Campaign, *, discreet: bool = False) -> None:
    if request.form.get("step") != str(now.step):
        latest = "" if discreet else f"The latest: {now.history()[-1].summary} "
        raise Refused(
            f"The campaign has changed since that page was shown. {latest}"
            "Look at how things stand now, then try again if you still mean to."
        )


def chosen(name: str, options: Iterable[Word]) -> Word:
    """The first, if none was sent."""
    found = next((option for option in options if request.values.get(name, option) == option), None)
    if found is None:
        abort(400, f"That is not one of the choices for {name}.")
    return found
