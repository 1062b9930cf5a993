"""What photographs have added to the marks of a result page. It travels in the page's form, as they do."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from pydantic import TypeAdapter, ValidationError

from fleetthrust.core.output.wording import listed
from fleetthrust.core.problems import Refused

FIELD = "photos"
LOOKED_AT = "looked:"  # starts the name of a doubt's tick, which ends with its control's


@dataclass
class ToLookAt:
    """A doubt about one control."""

    what: str
    why: list[str]
    crops: list[str]  # their names
    answers: list[tuple[str, str]]  # each value and label; none where it is a number
    answered: bool = False


@dataclass
class Photographed:
    pages: dict[str, list[int]] = field(default_factory=dict)  # those read, by empire
    unseen: dict[str, dict[int, str]] = field(default_factory=dict)  # the others in words, by empire and number
    read: dict[str, str] = field(default_factory=dict)  # what the latest photograph of each control showed
    doubts: dict[str, ToLookAt] = field(default_factory=dict)  # by control
    notes: list[str] = field(default_factory=list)

    @property
    def packed(self) -> str:
        return _PACKING.dump_json(self).decode() if self.pages else ""

    @property
    def fields(self) -> dict[str, str]:
        """For a form that does not show the doubts."""
        return {FIELD: self.packed} | {LOOKED_AT + name: "1" for name, each in self.doubts.items() if each.answered}

    @property
    def pages_read(self) -> list[str]:
        return [
            f"{empire}'s page{'s' * (len(numbers) > 1)} {listed([str(each) for each in numbers])}"
            for empire, numbers in self.pages.items()
        ]

    @property
    def missing(self) -> list[str]:
        return [words for pages in self.unseen.values() for words in pages.values()]

    def on(self, start: str) -> dict[str, ToLookAt]:
        return {name: each for name, each in self.doubts.items() if name.startswith(start)}

    def waiting_on(self, start: str) -> list[str]:
        return [name for name, each in self.on(start).items() if not each.answered]


_PACKING = TypeAdapter(Photographed)


def photographed(form: Mapping[str, str]) -> Photographed:
    try:
        photos = _PACKING.validate_json(form.get(FIELD) or "{}")
    except ValidationError:
        raise Refused("The doubts about your photos were garbled. Check every mark against the paper.") from None
    for name, doubt in photos.doubts.items():
        doubt.answered = form.get(LOOKED_AT + name) == "1"
    return photos
