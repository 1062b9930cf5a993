"""Orders, from the files that players hand in to entries in the journal."""

from collections.abc import Iterator, Sequence

from fleetthrust.core import journal
from fleetthrust.core.names import nearest
from fleetthrust.core.problems import Problem, Problems, Refused
from fleetthrust.core.ruleset import ORDERS, Ask, OrdersForm, Review
from fleetthrust.core.runner import Runner
from fleetthrust.core.wording import listed
from ftbridge.draft import Done, Draft
from ftbridge.intake import Document, Source, parse_toml, read_form
from ftbridge.intake.limits import check_orders


def take_orders(draft: Draft, sources: Sequence[Source]) -> Done:
    runner, done = draft.runner, Done("")
    problems: list[Problem] = []
    empires: list[str] = []
    for ask, form, review in _sound_orders(runner, sources, problems):
        typed = form.as_typed() | {"empire": ask.empire, "turn": runner.game.turn, "ask": ask.name}
        earlier = next((answer.orders for answer in runner.game.answers if answer.ask == ask), None)
        if ask.empire in empires and earlier not in (None, typed):
            done.warnings.append(f"{ask.empire} has more than one set of orders here. Only the last counts.")
        empires.append(ask.empire)
        if typed == earlier:
            done.lines.append(f"{ask.empire} has already handed in these same orders.")
        else:
            draft.play(journal.Orders(typed))
            if earlier is not None:
                done.lines.append(f"These replace {ask.empire}'s earlier orders.")
        done.lines += review.effects or [
            f"{ask.empire} holds." if ask.name == ORDERS else f"{ask.empire} leaves it to the rules."
        ]
        done.warnings += review.warnings
    if problems or not empires:
        raise Refused(problems or "No orders were given.")
    done.summary = f"Orders from {listed(dict.fromkeys(empires))} for turn {runner.game.turn}."
    return done


def _sound_orders(
    runner: Runner, sources: Sequence[Source], problems: list[Problem]
) -> Iterator[tuple[Ask, OrdersForm, Review]]:
    """What is wrong with the rest goes into `problems`, each source's in the order of its lines."""
    for source in sources:
        try:
            documents, found = _documents(runner, source)
        except Refused as refusal:
            documents, found = [], refusal.problems
        for document in documents:
            try:
                yield _read_orders(runner, document)
            except Refused as refusal:
                found += refusal.problems
        problems += sorted(found, key=lambda each: each.line or 0)


def _documents(runner: Runner, source: Source) -> tuple[list[Document], list[Problem]]:
    from ftbridge.intake.lines import Paste, is_toml

    if is_toml(source.text):
        return [parse_toml(source)], []
    paste = Paste(runner, source)
    return paste.documents, paste.problems


def _read_orders(runner: Runner, document: Document) -> tuple[Ask, OrdersForm, Review]:
    check_orders(document.data, too_many := Problems())
    if too_many:
        raise Refused(document.place(too_many.found))
    # Which form the file is depends on what it says. Even if that is wrong, the rest is checked as the likeliest.
    forms, named = runner.rules.order_forms, document.peek("ask")
    likely = runner.ask_for(document.peek("empire") or "", named, Problems())
    model = forms[likely.name if likely else nearest(named or ORDERS, forms) or ORDERS]
    reviewed: list[tuple[Ask, Review]] = []

    def check(form: OrdersForm) -> list[Problem]:
        problems = Problems()
        ask = runner.ask_for(form.empire, form.ask, problems)
        if ask is None or forms[ask.name] is not model:
            return problems.found
        reviewed.append((ask, runner.review(ask, form)))
        return reviewed[0][1].problems

    form = read_form(document, model, check)
    return reviewed[0][0], form, reviewed[0][1]
