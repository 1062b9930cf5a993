"""Units picked by their numbers on the result sheet or by name, and who gets the credit for each loss."""

import re

from fleetthrust.core.battle.model import Battle, Unit
from fleetthrust.core.battle.results import typed_names
from fleetthrust.core.forms.names import fold, match, nearest
from fleetthrust.core.output.wording import listed
from fleetthrust.core.problems import Problem, Refused
from ftbridge.result_boxes import all_in_pack_order

_BY_NUMBERS = re.compile(r"([0-9]+)\s*by\s*([0-9]+)", re.IGNORECASE)


def pick(answer: str, names: list[str]) -> int:
    """By its number in the list, its name, or as much of its name as tells it from the others."""
    if re.fullmatch(r"[0-9]{1,6}", answer) and 1 <= int(answer) <= len(names):
        return int(answer) - 1
    wanted = fold(answer.strip('"'))  # quotes let a ship be called "back"
    whole = match(answer, names) or match(wanted, names)
    found = [whole] if whole else [name for name in names if wanted and fold(name).startswith(wanted)]
    found = found or [name for name in names if fold(name).endswith(f"/{wanted}")]
    if len(found) == 1:
        return names.index(found[0])
    if found:
        raise Refused(f"That could be {listed(found, 'or')}. Give its number.")
    likely = nearest(answer, names) if answer and not answer.isdigit() else None
    raise Refused([Problem(f"Give a number from 1 to {len(names)}, or a name from the list.", nearest=likely)])


def pick_unit(answer: str, battle: Battle) -> Unit:
    units, names = all_in_pack_order(battle), typed_names(battle)
    return units[pick(answer, [names[unit.id] for unit in units])]


def read_credits(text: str, battle: Battle) -> dict[str, str]:
    """`4 by 1, Pike by Vigil` as the name of the unit with the credit, by the id of the one lost."""
    spaced = _BY_NUMBERS.sub(r"\1 by \2,", text) if not _BY_NUMBERS.sub("", text).strip(" ,;.\r\n") else text
    names, credited = typed_names(battle), dict[str, str]()
    for part in filter(None, (each.strip(" .") for each in re.split(r"[,;\r\n]", spaced))):
        halves = re.split(r"\s+by\s+", part, flags=re.IGNORECASE)
        if len(halves) != 2:
            raise Refused(f'Write each as "4 by 1", by line number, with commas between, not "{part}".')
        try:
            lost, victor = (pick_unit(each, battle) for each in halves)
        except Refused as refusal:
            raise Refused(f'In "{part}": {refusal.problems[0]}') from None
        if credited.setdefault(lost.id, names[victor.id]) != names[victor.id]:
            raise Refused(f"{names[lost.id]} is given twice. Only one unit gets the credit for it.")
    return credited
