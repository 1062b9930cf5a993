"""A campaign's start, as a setup file to edit."""

from collections.abc import Iterator, Mapping
from typing import Any

import tomli_w

from fleetthrust.core.ruleset import SetupForm
from ftbridge.sheets.to_fill_in.toml_lines import WIDTH, explanation, inline, pair, spelt

_HEAD = (
    "The start of a campaign. Change it in any text editor, then start a campaign from it with: "
    "ftbridge new DIR --setup FILE. It needs no other file. If you rename something, rename it everywhere. "
    "It shows every empire's forces, so it is for the referee."
)
_ABOUT = {
    "seed": "The seed fixes every die of the campaign, so keep it from the players. Delete it for fresh dice.",
    "caretaker": "The empires that have no player.",
    "settings": "House rules. To see them all, run: ftbridge rules",
}


def setup_file(setup: Mapping[str, Any], form: type[SetupForm]) -> str:
    """Each list is explained by its description in the rule set's form."""
    fields = {field.alias or name: field for name, field in form.model_fields.items()}
    head, tables = explanation(_HEAD), list[str]()
    for key in (key for key in fields if key in setup):
        value, about = setup[key], explanation(_ABOUT.get(key) or fields[key].description or "")
        if isinstance(value, dict):
            tables += ["", *about, f"[{spelt(key)}]", *_pairs(value)]
        elif isinstance(value, list) and value and all(isinstance(each, dict) for each in value):
            for number, entry in enumerate(value):
                tables += ["", *(() if number else about), f"[[{spelt(key)}]]", *_pairs(entry)]
        else:
            head += ["", *about, *_pairs({key: value})]
    return "\n".join([*head, *tables, ""])


def _pairs(entry: Mapping[str, Any]) -> Iterator[str]:
    for key, value in entry.items():
        if isinstance(value, str) and "\n" in value:
            yield tomli_w.dumps({key: value}, multiline_strings=True).removesuffix("\n")
        elif isinstance(value, list) and len(pair(key, value)) > WIDTH:
            yield from (f"{spelt(key)} = [", *(f"  {inline(each)}," for each in value), "]")
        else:
            yield pair(key, value)
