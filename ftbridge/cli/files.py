"""The files that commands read and write."""

from collections.abc import Callable, Sequence
from pathlib import Path

from fleetthrust.core.output.wording import listed
from fleetthrust.core.problems import Problem, Refused
from ftbridge.campaign import Done
from ftbridge.cli.output import say_file, say_json, warn
from ftbridge.cli.place import Place, tell
from ftbridge.cli.progress import with_bar
from ftbridge.intake import Source, read_source
from ftbridge.refusals import gathering
from ftbridge.sheets.files import File, check_files, write_files
from ftbridge.sheets.pdf.workers import Printers
from ftbridge.sheets.print_run import HTML, PDF, PICTURE, TEXT, Made, Page, print_run, warnings_of
from ftbridge.sheets.seal import sealed

PAGES = (PDF, HTML)


def read_all(
    paths: list[Path], check: Callable[[list[Source]], object], read: Callable[[Path], Source] = read_source
) -> list[Source]:
    """If some cannot be read, the others are still checked, so that every problem is heard at once."""
    sources: list[Source] = []
    problems: list[Problem] = []
    for path in paths:
        with gathering(problems):
            sources.append(showing_guesses(read(path)))
    if problems and sources:
        with gathering(problems):
            check(sources)
    if problems:
        raise Refused(problems)
    return sources


def showing_guesses(source: Source) -> Source:
    warn(*source.doubts)
    return source


def give_template(text: str, here: Place, group: str, output: Path | None, force: bool, as_json: bool) -> None:
    text = sealed(text.encode(), group).decode()
    if output is not None:
        warn(*write_files([File(output, group, text.encode())], force))
        done = Done(f"Wrote {output}. Fill it in with any text editor.")
        tell(done, here.command(group, "submit", output), as_json)
    elif as_json:
        say_json({"text": text})
    else:
        say_file(text)


def save_text(text: str, path: Path, force: bool, kind: str = "") -> None:
    """With no `kind` it is not sealed, so that only `force` ever replaces it: an export may be somebody's last copy."""
    warn(*write_files([File(path, kind, sealed(text.encode(), kind) if kind else text.encode())], force))


def check_ending(path: Path, endings: tuple[str, ...]) -> None:
    """Also keeps a slip from printing over somebody's orders."""
    if path.suffix.lower() not in endings:
        raise Refused(f"The name {path} must end in {listed(endings, 'or')}, to say what kind of file to write.")


def check_pages(pages: Sequence[Page], force: bool, also: Sequence[File] = ()) -> None:
    """To refuse before slow work. The pages need no text yet."""
    try:
        check_files([*(File(path, page.kind) for page in pages for path in page.paths), *also], force)
    except Refused:  # only now is it worth the time to learn whether there will be PDFs at all
        real = [(page, page.paths if page.real_path == page.path else [page.real_path]) for page in pages]
        check_files([*(File(path, page.kind) for page, paths in real for path in paths), *also], force)


def write_pages(
    pages: Sequence[Page], force: bool, also: Sequence[File] = (), printers: Printers | None = None
) -> Done:
    """All of them, and the files in `also`, or none."""
    made, warnings = _written(pages, force, also, printers or Printers(0))
    return Done(f"Wrote {listed(str(file.path) for each in made for file in each.files)}.", warnings=warnings)


def write_titled(pages: Sequence[Page], force: bool, printers: Printers) -> Done:
    """As `write_pages`, with a line to say what each file is."""
    made, warnings = _written(pages, force, (), printers)
    lines = [f"Wrote {file.path}, {each.page.title}." for each in made for file in each.files]
    return Done(f"That is {len(lines)} files.", lines, warnings)


def made_folder(folder: Path, option: str, advice: str = "") -> Path:
    """For an `option` that writes several files."""
    try:
        if not folder.is_dir() and (folder.exists() or folder.suffix.lower() in (*PAGES, TEXT, PICTURE)):
            raise Refused(f"{option} writes several files, so {folder} must be a folder. {advice}".rstrip())
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise Refused(f"Cannot make the folder {folder}: {error.strerror or error}.") from None
    return folder


def _written(
    pages: Sequence[Page], force: bool, also: Sequence[File], printers: Printers
) -> tuple[list[Made], list[str]]:
    check_pages(pages, force, also)
    made = list(with_bar(print_run(pages, printers), len(pages), "Printing"))
    return made, write_files([*(file for each in made for file in each.files), *also], force) + warnings_of(made)
