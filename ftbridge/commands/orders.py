"""Orders, from the files that players hand in to entries in the journal."""

from collections.abc import Iterator, Sequence
from typing import Any

from fleetthrust.core.engine import journal
from fleetthrust.core.engine.runner import Runner
from fleetthrust.core.forms.names import nearest
from fleetthrust.core.output.wording import listed
from fleetthrust.core.problems import Problem, Problems, Refused
from fleetthrust.core.ruleset import ORDERS, Ask, OrdersForm, Review
from ftbridge.commands.change import Change, Done
from ftbridge.commands.saving import OpenCampaign
from ftbridge.drafts.order_list import orders_arrived
from ftbridge.intake import Document, Source, parse_toml, read_form
from ftbridge.intake.chat.fates import LEFT_OUT, ReadLine, line_by_line
from ftbridge.intake.chat.paste import Paste, is_toml
from ftbridge.intake.limits import check_orders
from ftbridge.intake.order_sets import dropped
from ftbridge.refusals import gathering


def submit_orders(campaign: OpenCampaign, sources: Sequence[Source], read: list[ReadLine] | None = None) -> Done:
    with campaign.changing() as change:
        before = {each.ask: each.orders for each in change.runner.game.answers}
        done = change.save("orders", take_orders(change, sources, read))
    done.warnings += orders_arrived(campaign.folder, change.runner, before)
    return campaign.backed_up(done)


def take_orders(change: Change, sources: Sequence[Source], read: list[ReadLine] | None = None) -> Done:
    runner, done = change.runner, Done("")
    problems: list[Problem] = []
    empires: list[str] = []
    for source in sources:
        paste = None if is_toml(source.text) else Paste(runner, source, lambda: _senders(change))
        found = list(paste.problems) if paste else []
        for ask, form, review in _sound_orders(runner, source, paste, found):
            empires.append(ask.empire)
            _hand_in(change, ask, form, paste, done)
            nothing = (
                "orders nothing new. Any standing orders go on" if ask.name == ORDERS else "leaves it to the rules"
            )
            done.lines += review.effects or [f"{ask.empire} {nothing}."]
            done.warnings += review.warnings
        problems += sorted(found, key=lambda each: each.line or 0)
        if paste:
            where = f"{source.name}: " if len(sources) > 1 else ""
            if read is None:
                left = [each for each in paste.read if each.fate in LEFT_OUT]
                done.lines += [where + each.words for each in left if not each.doubtful]
                done.warnings += [where + each.words for each in left if each.doubtful]
            else:
                read += line_by_line(source, paste.read, found)
            done.warnings += [where + each for each in paste.warnings]
    if problems or not empires:
        raise Refused(problems or "No orders were given.")
    done.summary = f"Orders from {listed(dict.fromkeys(empires))} for turn {runner.game.turn}."
    return done


def _hand_in(change: Change, ask: Ask, form: OrdersForm, paste: Paste | None, done: Done) -> None:
    game = change.runner.game
    typed: dict[str, Any] = form.as_typed() | {"empire": ask.empire, "turn": game.turn, "ask": ask.name}
    earlier = next((answer.orders for answer in game.answers if answer.ask == ask), None)
    if typed == earlier:
        done.lines.append(f"{ask.empire} has already handed in these same orders.")
        return
    change.play(journal.Orders(typed, sender=paste.senders.get(ask) if paste else None))
    if paste and ask in paste.added_to:  # the review names any order that gives way
        done.lines.append(f"These add to {ask.empire}'s earlier orders. Together they are:")
    elif earlier is not None:
        done.lines.append(f"These replace {ask.empire}'s earlier orders.")
        done.warnings += [
            f'Dropped from {ask.empire}\'s orders: "{each}".' for each in dropped(type(form), earlier, typed)
        ]


def _senders(change: Change) -> list[tuple[str, str]]:
    """Who has written a header in a chat, and for which empire."""
    steps = (step for step in change.store.line_back(change.base) if step.kind == "orders")
    entries = [*change.runner.record.entries, *(each for step in steps for each in change.store.part(step, "entries"))]
    return [
        (each.sender, each.orders["empire"]) for each in entries if isinstance(each, journal.Orders) and each.sender
    ]


def _sound_orders(
    runner: Runner, source: Source, paste: Paste | None, problems: list[Problem]
) -> Iterator[tuple[Ask, OrdersForm, Review]]:
    """What is wrong with the rest goes into `problems`."""
    documents = []
    with gathering(problems):
        documents = paste.documents if paste else [parse_toml(source)]
    for document in documents:
        with gathering(problems):
            yield _read_orders(runner, document)


def _read_orders(runner: Runner, document: Document) -> tuple[Ask, OrdersForm, Review]:
    check_orders(document.data, too_many := Problems())
    if too_many:
        raise Refused(document.place(too_many.found))
    # Which form the file is depends on what it says. Even if that is wrong, the rest is checked as the likeliest.
    forms, named = runner.rules.order_forms, document.peek("ask")
    likely = runner.ask_for(document.peek("empire") or "", named, Problems())
    model = forms[likely.name if likely else nearest(named or ORDERS, forms) or ORDERS]
    reviewed: list[tuple[Ask, OrdersForm, Review]] = []

    def check(form: OrdersForm) -> list[Problem]:
        problems = Problems()
        ask = runner.ask_for(form.empire, form.ask, problems)
        if ask is None or forms[ask.name] is not model:
            return problems.found
        reviewed.append((ask, *runner.review_as_sent(ask, form, document.line_of)))
        return reviewed[0][2].problems

    read_form(document, model, check)
    return reviewed[0]
