"""An orders file with everything that an empire could do now, switched off, and any orders handed back to it."""

from collections.abc import Sequence
from typing import Any

from fleetthrust.core.ruleset import ORDERS, Ask, Choice
from ftbridge.drafts.entries import Entry
from ftbridge.sheets.to_fill_in.toml_lines import explanation, pair, spelt, switched_off, values_line


def orders_template(
    campaign: str,
    turn: int,
    ask: Ask,
    choices: list[Choice],
    *,
    notes: Sequence[str] = (),
    draft: Sequence[Entry] = (),
    unsent: Sequence[tuple[Entry, str]] = (),
) -> str:
    """Only the `draft` is switched on. Each of the `unsent` comes with the reason that it is not."""
    untouched = f"{ask.empire} holds" if ask.name == ORDERS else "the rules decide"
    meaning = "gives the orders that have no #" if draft else f"means {untouched}"
    lines = [
        *explanation(f"{campaign}: orders for {ask.empire}, turn {turn}."),
        *explanation("To give an order, remove the # from its lines and change the values. Copy it to give another."),
        *explanation(f"Lines that start with ## only explain. Handed in as it is, this file {meaning}."),
        *explanation("Try it with: ftbridge orders check FILE. Hand it in with: ftbridge orders submit FILE."),
        *(line for note in notes for line in explanation(note)),
        "",
        pair("empire", ask.empire),
        pair("turn", turn),
    ]
    if ask.name != ORDERS:
        lines.append(pair("ask", ask.name))
    blocks = [(each.listed, _written(each.order, each.value, each.listed)) for each in draft]
    for entry, why in unsent:
        order = map(switched_off, _written(entry.order, entry.value, entry.listed))
        blocks.append((entry.listed, [*explanation(f"Not sent. {why}"), *order]))
    for choice in choices:
        table = isinstance(choice.example, dict)
        options = [line for key, values in choice.options.items() if values for line in values_line(key, values)]
        order = map(switched_off, _written(choice.order, choice.example, table))
        blocks.append((table, [*explanation(choice.about), *options, *order]))
    # A plain key after a [[table]] would belong to that table, so the plain keys come first.
    for _, block in sorted(blocks, key=lambda each: each[0]):
        lines += ["", *block]
    return "\n".join(lines) + "\n"


def _written(order: str, value: Any, table: bool) -> list[str]:
    if not table:
        return [pair(order, value)]
    return [f"[[{spelt(order)}]]", *(pair(key, each) for key, each in value.items() if each is not None)]
