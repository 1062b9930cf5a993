"""An orders file with everything that an empire could do now, all of it switched off."""

from fleetthrust.core.ruleset import ORDERS, Ask, Choice
from ftbridge.sheets.toml_lines import explanation, pair, spelt, switched_off, values_line


def orders_template(campaign: str, turn: int, ask: Ask, choices: list[Choice]) -> str:
    untouched = f"{ask.empire} holds" if ask.name == ORDERS else "the rules decide"
    lines = [
        *explanation(f"{campaign}: orders for {ask.empire}, turn {turn}."),
        *explanation("To give an order, remove the # from its lines and change the values. Copy it to give another."),
        *explanation(f"Lines that start with ## only explain. Handed in as it is, this file means {untouched}."),
        *explanation("Try it with: ftbridge orders check FILE. Hand it in with: ftbridge orders submit FILE."),
        "",
        pair("empire", ask.empire),
        pair("turn", turn),
    ]
    if ask.name != ORDERS:
        lines.append(pair("ask", ask.name))
    # A plain key after a [[table]] would belong to that table, so the plain keys come first.
    for choice in sorted(choices, key=lambda choice: isinstance(choice.example, dict)):
        lines += ["", *explanation(choice.about)]
        lines += [line for key, values in choice.options.items() if values for line in values_line(key, values)]
        lines += map(switched_off, _example(choice))
    return "\n".join(lines) + "\n"


def _example(choice: Choice) -> list[str]:
    if not isinstance(choice.example, dict):
        return [pair(choice.order, choice.example)]
    keys = (pair(key, value) for key, value in choice.example.items() if value is not None)
    return [f"[[{spelt(choice.order)}]]", *keys]
