import json
import os
from pathlib import Path, PurePosixPath, PureWindowsPath

import pytest

from ftbridge import doctor, network
from ftbridge.doctor import printing, python, storage
from ftbridge.links import Links
from ftbridge.sheets.pdf import browsers, pango
from tests.cli.terminal import Club, run


@pytest.fixture(autouse=True)
def at_home(monkeypatch):
    on_network(monkeypatch, "192.168.1.20")


def on_network(monkeypatch, *addresses):
    monkeypatch.setattr(network, "_adapters", lambda: {each: each for each in addresses})
    monkeypatch.setattr(network, "_routing_table", lambda: "")


@pytest.fixture
def check(monkeypatch, tmp_path):
    """Runs one alone, and gives its health and all its words."""
    every = dict(doctor.CHECKS)

    def one(name, health, folder=tmp_path):
        monkeypatch.setattr(doctor, "CHECKS", {name: every[name]})
        told = json.loads(run("-C", folder, "doctor", "--json", exits=int(health == "fault")).stdout)
        [found] = told["checks"]
        assert (told["ok"], found["check"], found["health"]) == (health != "fault", name.lower(), health), found
        return " ".join([found["text"], *found["advice"]])

    return one


def contents(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


@pytest.mark.parametrize("started", [False, True])
def test_a_sound_machine_passes_and_nothing_changes(tmp_path, started):
    if started:
        Club(tmp_path, "--players", "Red,Blue")
    before = contents(tmp_path)
    told = run("-C", tmp_path, "doctor").stdout
    assert [line.split()[0] for line in told.splitlines() if ": " in line and line[0] != " "] == ["OK"] * 7
    assert "WeasyPrint" in told
    assert "http://192.168.1.20:8000" in told
    assert ("turn 1" in told) == started
    assert contents(tmp_path) == before


@pytest.mark.skipif(not browsers.installed(), reason="no browser")
def test_without_pango_a_browser_is_enough(check, monkeypatch):
    monkeypatch.setattr(pango, "loaded", lambda: None)
    assert browsers.installed()[0].name in check("PDFs", "ok")
    check("Fonts", "ok")


@pytest.mark.parametrize(("system", "step"), [("Windows", "ucrt-x86_64-pango"), ("Darwin", "brew install pango")])
def test_with_neither_it_says_how_to_mend_this_system(check, monkeypatch, system, step):
    monkeypatch.setattr(pango, "loaded", lambda: None)
    monkeypatch.setattr(browsers, "installed", list)
    monkeypatch.setattr("platform.system", lambda: system)
    told = check("PDFs", "fault")
    assert step in told
    assert "apt" not in told
    check("Fonts", "warning")


@pytest.mark.skipif(os.name == "nt", reason="a shell script")
def test_a_browser_that_is_there_but_does_not_print(check, monkeypatch, tmp_path):
    broken = tmp_path / "chrome"
    broken.write_text("#!/bin/sh\nexit 7\n")
    broken.chmod(0o755)
    monkeypatch.setattr(pango, "loaded", lambda: None)
    monkeypatch.setenv("CHROMIUM", str(broken))
    assert "error 7" in check("PDFs", "fault")


def test_our_font_not_loading_is_a_fault(check, monkeypatch):
    monkeypatch.setattr(printing, "_page", lambda text: f"<p>{text}</p>")
    assert "own font" in check("Fonts", "fault")


def test_a_letter_of_the_campaigns_that_no_font_has(check, tmp_path):
    Club(tmp_path, "--players", "Red\U0001e290,Blué")
    assert "(U+1E290), which" in check("Fonts", "warning")


def test_a_library_that_does_not_load(check, monkeypatch):
    monkeypatch.setitem(python._BUILT, "not_installed", "spreadsheets")
    assert "not_installed" in check("Python", "fault")


def test_a_check_that_breaks_does_not_stop_the_rest(monkeypatch, tmp_path):
    monkeypatch.setattr(doctor, "CHECKS", {"Odd": lambda folder: 1 / 0, "Folder": storage.place})
    told = run("-C", tmp_path, "doctor", exits=1).stdout
    assert "ZeroDivisionError" in told
    assert "can be written in" in told


def test_no_network_and_a_lost_address(check, monkeypatch, tmp_path):
    Links(tmp_path).remember_address("http://192.168.1.20:8000")
    check("Phones", "ok")
    on_network(monkeypatch, "172.20.10.2")
    assert "--forget-address" in check("Phones", "warning")
    Links(tmp_path).remember_address("")
    on_network(monkeypatch)
    assert "no network" in check("Phones", "warning")


def test_a_folder_that_is_missing_or_cannot_be_written(check, monkeypatch, tmp_path):
    assert "no folder" in check("Folder", "fault", tmp_path / "wra")

    def refuse(path, data):
        raise PermissionError(13, "Access is denied")

    monkeypatch.setattr(Path, "write_bytes", refuse)
    assert "Access is denied" in check("Folder", "fault")


@pytest.mark.parametrize(
    ("folder", "program"),
    [
        (PureWindowsPath(r"C:\Users\Al\OneDrive - Club\Documents\war"), "OneDrive"),
        (PurePosixPath("/Users/al/Library/CloudStorage/OneDrive-Personal/war"), "OneDrive"),
        (PurePosixPath("/Users/al/Library/Mobile Documents/com~apple~CloudDocs/war"), "iCloud"),
        (PureWindowsPath(r"G:\My Drive\war"), "Google Drive"),
        (PurePosixPath("/home/al/Dropbox (Personal)/war"), "Dropbox"),
        (PurePosixPath("/home/al/Dropboxes of Doom"), None),
    ],
)
def test_synced_folders(folder, program):
    assert storage.synced_by(folder) == program


MAC = "/dev/disk3s1 on / (apfs, local)\n//al@nas/Club%20Files on /Volumes/Club Files (smbfs, nodev, mounted by al)\n"
LINUX = "/dev/sda1 on / type ext4 (rw)\nnas:/home on /home type nfs4 (rw)\n/dev/sdb1 on /home/usb type vfat (rw)\n"


@pytest.mark.parametrize(
    ("system", "mounts", "folder", "shared"),
    [
        ("Windows", "", PureWindowsPath(r"\\server\share\war"), True),
        ("Windows", "", PureWindowsPath(r"C:\war"), False),
        ("Darwin", MAC, PurePosixPath("/Volumes/Club Files/war"), True),
        ("Darwin", MAC, PurePosixPath("/Volumes/Club/war"), False),
        ("Linux", LINUX, PurePosixPath("/home/al/war"), True),
        ("Linux", LINUX, PurePosixPath("/home/usb/war"), False),
    ],
)
def test_network_shares(monkeypatch, system, mounts, folder, shared):
    monkeypatch.setattr("platform.system", lambda: system)
    monkeypatch.setattr(storage, "_mounts", lambda: mounts)
    assert storage.is_on_a_share(folder) == shared


def test_a_share_or_a_synced_folder_is_only_a_warning(check, monkeypatch, tmp_path):
    (tmp_path / "Dropbox").mkdir()
    assert "synced by Dropbox" in check("Folder", "warning", tmp_path / "Dropbox")
    monkeypatch.setattr(storage, "_mounts", lambda: "nas:/ on / type nfs (rw)")
    assert "network share" in check("Folder", "warning")


@pytest.mark.parametrize("harm", [Path.unlink, lambda path: path.write_bytes(b"ruined" * 999)])
def test_a_damaged_or_lost_campaign_gives_the_way_back(check, tmp_path, harm):
    Club(tmp_path, "--players", "Red,Blue").run("orders", "auto", "Red", "--submit")
    harm(tmp_path / "campaign.ftbridge")
    assert "restore latest" in check("Campaign", "fault")


def test_plain_ftbridge_names_the_command_that_opens_the_pages():
    commands = [line.strip() for line in run().stdout.splitlines() if line.strip().startswith("ftbridge ")]
    assert "ftbridge serve --lan" in commands[:2]
    assert "ftbridge -C war serve --lan" in run("-C", "war").stdout
    assert "Commands:" in run("--help").stdout
