"""Long texts that a setup holds itself, or brings from a file beside it."""

from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

from fleetthrust.core.forms.names import fold_key
from fleetthrust.core.problems import Problem, Problems, Refused
from fleetthrust.core.ruleset import SetupForm
from ftbridge.intake.beside import Beside, file_beside
from ftbridge.intake.document import Document, read_form
from ftbridge.intake.limits import check_setup
from ftbridge.intake.source import read_source


def read_with_attachments(
    document: Document, model: type[SetupForm], check: Callable[[SetupForm], list[Problem]], beside: Beside
) -> None:
    """A problem at a line of an attachment is reported in the file that holds that line."""
    data, files = dict(document.data), {}
    for key in model.attachments:
        typed = next((each for each in data if fold_key(each) == fold_key(f"{key}_file")), None)
        if typed is None:
            continue
        if beside is None or not isinstance(data[typed], str) or any(fold_key(each) == fold_key(key) for each in data):
            message = f'"{typed}" must name a file beside a setup on disk. Otherwise put the text in "{key}".'
            raise Refused(document.place([Problem(message, (typed,))]))
        try:
            file = file_beside(beside, data.pop(typed), typed)
        except Refused as refusal:
            raise Refused(document.place(refusal.problems)) from None
        source = read_source(file) if isinstance(file, Path) else file
        data[key], files[key] = source.text, source.name

    def placed(problem: Problem) -> Problem:
        key = problem.path[0] if problem.path and problem.line else None
        if key not in model.attachments:
            return problem
        if key in files:
            return replace(problem, file=files[str(key)])
        # The text starts on the line after its opening quotes.
        return replace(problem, line=(document.line_of((str(key),)) or 0) + (problem.line or 0))

    def check_and_place(form: SetupForm) -> list[Problem]:
        check_setup(form, too_many := Problems())
        try:
            return too_many.found or check(form)
        except Refused as refusal:
            return [placed(each) for each in refusal.problems]

    read_form(replace(document, data=data), model, check_and_place)
