"""The draft that photographs make, at the command line: showing its doubts, and asking about each."""

from collections.abc import Iterator, Sequence
from functools import partial
from pathlib import Path
from typing import Any

from fleetthrust.core.battle.results import typed_names
from fleetthrust.core.forms.names import fold
from fleetthrust.core.output.wording import listed
from fleetthrust.core.problems import Refused
from ftbridge.campaign import Campaign
from ftbridge.cli.output import say
from ftbridge.cli.photo_files import read_photographs
from ftbridge.cli.questions import Back, ask
from ftbridge.intake.results.marks import read_number
from ftbridge.photos.draft import Draft, Question, drafted
from ftbridge.photos.printed import Printed
from ftbridge.store.crops import keep_crop, remove_crops


class PhotoEntry:
    """The draft of one battle's result, which changes as its questions are answered."""

    def __init__(self, campaign: Campaign, paths: Sequence[Path], amend: bool) -> None:
        self.folder = campaign.folder
        self._printed = Printed(campaign, amend=amend)
        self._readings = read_photographs(paths, self._printed)
        self._pack = self._printed.pack(self._readings[0].battle)
        self.battle = self._pack.battle
        self._names = typed_names(self.battle)
        self._answers: dict[tuple[str, str], str] = {}
        self._crops: dict[bytes, Path | None] = {}
        self.draft = self._drafted()
        self.remove_crops()

    @property
    def pages_read(self) -> list[tuple[str, int]]:
        """Each one's empire and number."""
        return list(dict.fromkeys((each.plan.empire, each.plan.code.page) for each in self._readings))

    def doubt_lines(self) -> list[str]:
        return [line for question in self.draft.questions for line in self._lines(question)]

    def data(self) -> dict[str, Any]:
        doubts = [
            {
                "unit": self._names[question.unit],
                "key": question.key,
                "why": doubt.why,
                "question": question.text,
                "read_as": question.guess,
                "crop": (path := self._crop(doubt.crop)) and str(path),
            }
            for question in self.draft.questions
            for doubt in question.doubts
        ]
        return {
            "battle": self.battle.id,
            "pages": [{"empire": empire, "page": page} for empire, page in self.pages_read],
            "missing_pages": [vars(each) for each in self.draft.missing],
            "doubts": doubts,
        }

    def ask_all(self) -> None:
        """Enter alone answers nothing, so that no doubt is passed by without a look."""
        if self.draft.questions:
            say('Some marks are in doubt. At any question, "back" goes back and "quit" leaves without saving.')
        while self.draft.questions:
            question = self.draft.questions[0]
            say("", *self._lines(question))
            choices = question.choices
            offered = f"{choices[0]} to {choices[-1]:,}" if isinstance(choices, range) else listed(choices, "or")
            try:
                answer = ask(f"  Your answer ({offered})", partial(_choice, choices, offered))
                self._answers[question.unit, question.key] = answer
            except Back:
                if self._answers:
                    self._answers.popitem()
            self.draft = self._drafted()

    def remove_crops(self) -> None:
        remove_crops(self.folder, lambda battle: battle == self.battle.id)

    def _drafted(self) -> Draft:
        return drafted(self._pack, self._readings, self._answers, partial(self._printed.plans, self.battle.id))

    def _lines(self, question: Question) -> Iterator[str]:
        guess = f" Read as: {question.guess}." if question.guess else ""
        yield f"{self._names[question.unit]}: {question.text}{guess}"
        for doubt in question.doubts:
            yield f"  {doubt.why}" + (f" See {path}" if (path := self._crop(doubt.crop)) else "")

    def _crop(self, jpeg: bytes) -> Path | None:
        if jpeg and jpeg not in self._crops:
            self._crops[jpeg] = keep_crop(self.folder, self.battle.id, len(self._crops) + 1, jpeg)
        return self._crops.get(jpeg)


def _choice(choices: Sequence[str] | range, offered: str, answer: str) -> str:
    """A word may be cut short, and a captor's name will do by itself."""
    if isinstance(choices, range):
        if answer and (number := read_number(answer)) in choices:
            return str(number)
    elif typed := fold(answer).replace("-", " "):
        words = {each: fold(each).replace("-", " ") for each in choices}
        exact = [each for each, whole in words.items() if typed in (whole, whole.partition(" by ")[2])]
        if len(likely := exact or [each for each, whole in words.items() if whole.startswith(typed)]) == 1:
            return likely[0]
    raise Refused(f"Answer {offered}.")
