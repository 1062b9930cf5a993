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
