"""The files that commands read and write."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path

from fleetthrust.core.output.wording import listed
from fleetthrust.core.problems import Problem, Refused
from ftbridge.campaign import Done
from ftbridge.cli.output import say_file, say_json, warn
from ftbridge.cli.place import Place, tell
from ftbridge.intake import Source, read_source
from ftbridge.refusals import gathering
from ftbridge.sheets.files import File, check_files, write_files
from ftbridge.sheets.pdf import Printed, makes_pdfs
from ftbridge.sheets.pdf.letters import letter_warnings
from ftbridge.sheets.pdf.standalone import standalone
from ftbridge.sheets.pdf.workers import Printers
from ftbridge.sheets.seal import sealed

PAGES = (".pdf", ".html")


@dataclass(frozen=True)
class Page:
    path: Path
    kind: str
    text: str = ""  # for a PDF, its HTML

    @property
    def real_path(self) -> Path:
        """Where this machine cannot make a PDF, the HTML is left in its stead."""
        if self.path.suffix.lower() != ".pdf":
            return self.path
        return self.path if makes_pdfs() else self.path.with_suffix(".html")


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
    check_files([*(File(page.real_path, page.kind) for page in pages), *also], force)


def write_pages(
    pages: Sequence[Page], force: bool, also: Sequence[File] = (), printers: Printers | None = None
) -> Done:
    """All of them, and the files in `also`, or none."""
    printers = printers or Printers(0)
    pdfs = {page.path: printers.start(page.text) for page in pages if page.path.suffix.lower() == ".pdf"}
    as_html = bool(pdfs) and not printers.makes_pdfs()
    paths = [page.path.with_suffix(".html") if as_html and page.path in pdfs else page.path for page in pages]
    check_files([*(File(path, page.kind) for page, path in zip(pages, paths, strict=True)), *also], force)
    files, notes = [], []
    for page in pages:
        made = pdfs[page.path]() if page.path in pdfs else Printed(standalone(page.text).encode())
        path = page.path.with_suffix(".html") if made.why_not else page.path  # a browser may fail at the last
        notes += [made.why_not, *(f"{path.name}: {warning}" for warning in letter_warnings(page.text, made.pdf))]
        files.append(File(path, page.kind, sealed(made.data, page.kind)))
    warnings = write_files([*files, *also], force) + list(dict.fromkeys(filter(None, notes)))
    return Done(f"Wrote {listed(str(file.path) for file in files)}.", warnings=warnings)
