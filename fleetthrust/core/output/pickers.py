"""What the referee chooses among, so that no name is typed from memory."""

from collections.abc import Iterable

from fleetthrust.core.output.cards import Option

Picker = dict[str, list[Option]]  # by heading, such as an owner; "" is no heading
Pickers = dict[str, Picker]  # by a form's key


def among(names: Iterable[object], heading: str = "") -> Picker:
    return {heading: [Option(str(each)) for each in names]}


def under(options: Iterable[tuple[str, Option]]) -> Picker:
    """Each option comes with its heading."""
    picker: Picker = {}
    for heading, option in options:
        picker.setdefault(heading, []).append(option)
    return picker
