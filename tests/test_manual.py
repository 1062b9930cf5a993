"""The manual says what the product does."""

import re
import shlex
from pathlib import Path

import pytest

from ftbridge import Campaign
from ftbridge.cli.app import COMMANDS
from tests.cli.terminal import run
from tests.support import ROOT

README, DOCS = ROOT / "README.md", sorted((ROOT / "docs").rglob("*.md"))


def path_of(page):
    return page.relative_to(ROOT).as_posix()


def blocks(page, language):
    return re.findall(rf"```{language}\n(.*?)```", (ROOT / "docs" / page).read_text(), re.DOTALL)


def anchors(page):
    headings = re.findall(r"^#+ (.*)", page.read_text(), re.MULTILINE)
    return [re.sub(r"[^\w -]", "", each.lower()).replace(" ", "-") for each in headings]


def test_the_first_evening_plays_as_written(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for program, *words in map(shlex.split, "".join(blocks("playing/first-evening.md", "sh")).splitlines()):
        if program == "cd":
            monkeypatch.chdir(*words)
        else:
            run(*words, *(["--seed", "evening"] if words[0] == "new" else []))
    war = Campaign.open(".")
    assert (war.turn_number, war.settled("T1-1").battle.empires) == (2, ["Red", "Blue"])
    assert Path("T1-1.pdf").is_file()


def test_the_python_example_runs(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    exec(blocks("developing/python.md", "python")[0], {})
    assert capsys.readouterr().out.startswith("Turn 1 ")


def test_every_command_is_in_the_list_and_every_page_in_the_readme():
    commands, readme = (ROOT / "docs" / "refereeing/commands.md").read_text(), README.read_text()
    assert [name for name in COMMANDS if not re.search(rf"`{name}[ `]", commands)] == []
    assert [page for page in DOCS if f"({path_of(page)})" not in readme] == []


@pytest.mark.parametrize("page", [README, ROOT / "CHANGELOG.md", *DOCS], ids=path_of)
def test_links_lead_somewhere(page):
    for file, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text()):
        target = page.parent / file if file else page
        assert target.exists(), file
        assert not anchor or anchor in anchors(target), f"{file}#{anchor}"


def test_the_architecture_shows_the_real_tree():
    above, shown = [], set()
    for indent, name in re.findall(r"^( *)(\S+)", blocks("developing/architecture.md", "")[0], re.MULTILINE):
        above[len(indent) // 2 :] = [name]
        shown.add(ROOT.joinpath(*above))
    assert [path for path in shown if not path.exists()] == []
    packages = ("ftbridge", "fleetthrust", "fleetthrust/core", "fleetthrust/rulesets")
    assert {each.parent for package in packages for each in (ROOT / package).glob("*/__init__.py")} <= shown


def test_the_files_that_the_architecture_names_are_there():
    page = (ROOT / "docs/developing/architecture.md").read_text()
    paths = re.findall(r"`([\w/]+/(?:\w+\.py)?)`", page)
    homes = (ROOT, ROOT / "fleetthrust/rulesets/fleet_thrust")
    assert paths
    assert [path for path in paths if not any((home / path).exists() for home in homes)] == []


def test_the_python_page_has_every_command_and_only_real_methods():
    rows = re.findall(r"^\| (`.*?) \| (.*) \|$", (ROOT / "docs/developing/python.md").read_text(), re.MULTILINE)
    listed, methods = set(), set()
    for commands, cell in rows:
        names = re.findall(r"`([\w-]+)[^`]*`", commands)
        listed.update(names)
        if cell.startswith("the same name"):
            methods.update(name.replace("-", "_") for name in names)
        else:
            methods.update(re.findall(r"Campaign\.(\w+)", cell) or re.findall(r"`(\w+)[^`]*`", cell))
    assert set(COMMANDS) <= listed
    assert [name for name in methods if not hasattr(Campaign, name)] == []
