"""The files that commands read and write."""

from collections.abc import Callable
from pathlib import Path

from fleetthrust.core.problems import Problem, Refused
from fleetthrust.core.wording import listed
from ftbridge.campaign import Done
from ftbridge.cli.output import say_file, say_json
from ftbridge.cli.place import Place, tell
from ftbridge.intake import Source, read_source
from ftbridge.sheets.files import write_file
from ftbridge.store.backup_folder import ENDING

PAGES = (".pdf", ".html")


def read_all(
    paths: list[Path], check: Callable[[list[Source]], object], read: Callable[[Path], Source] = read_source
) -> list[Source]:
    """If some cannot be read, the others are still checked, so that every problem is heard at once."""
    sources: list[Source] = []
    problems: list[Problem] = []
    for path in paths:
        try:
            sources.append(read(path))
        except Refused as refusal:
            problems += refusal.problems
    if problems and sources:
        try:
            check(sources)
        except Refused as refusal:
            problems += refusal.problems
    if problems:
        raise Refused(problems)
    return sources


def give_template(text: str, here: Place, group: str, output: Path | None, force: bool, as_json: bool) -> None:
    if output is not None:
        save_text(text, output, force)
        done = Done(f"Wrote {output}. Fill it in with any text editor.")
        tell(done, here.command(group, "submit", output), as_json)
    elif as_json:
        say_json({"text": text})
    else:
        say_file(text)


def save_text(text: str, path: Path, force: bool) -> None:
    """Whatever else is there may be somebody's work."""
    data = text.encode()
    if path.suffix.lower() == ENDING:
        raise Refused(f"A name that ends in {ENDING} is for a campaign's own files. Choose another name.")
    if not force and _holds_something_else(path, data):
        raise Refused(f"{path} is already there, with something else in it. Choose another name, or add --force.")
    write_file(path, data)


def check_ending(path: Path, endings: tuple[str, ...]) -> None:
    """Also keeps a slip from printing over somebody's orders."""
    if path.suffix.lower() not in endings:
        raise Refused(f"The name {path} must end in {listed(endings, 'or')}, to say what kind of file to write.")


def print_pages(pages: dict[Path, str]) -> Done:
    """HTML, by the file that it is to become."""
    from ftbridge.sheets.pdf import print_page

    printed = [print_page(html, path) for path, html in pages.items()]
    advice = list(dict.fromkeys(each.advice for each in printed if each.advice))
    return Done(f"Wrote {listed(str(each.path) for each in printed)}.", warnings=advice)


def _holds_something_else(path: Path, data: bytes) -> bool:
    try:
        return path.is_file() and path.read_bytes() not in (b"", data)
    except PermissionError:
        return True
    except OSError:
        return False  # writing it will fail too, and say why
