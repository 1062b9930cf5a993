"""The folder, and the campaign in it."""

import platform
import re
import secrets
import subprocess
from contextlib import suppress
from pathlib import Path, PurePath

from fleetthrust.core.output.wording import counted
from ftbridge import shell
from ftbridge.campaign import Campaign
from ftbridge.doctor.finding import Finding, Health
from ftbridge.store import FILE_NAME
from ftbridge.store.backup_folder import backups

# How each program names its folder.
_SYNCED = {
    "OneDrive": r"OneDrive( ?-.*)?",
    "Dropbox": r"Dropbox( \(.*\)|-.*)?|.* Dropbox",
    "iCloud": r"Mobile Documents|iCloud ?Drive",
    "Google Drive": r"Google ?Drive(-.*)?|My Drive",
    "Nextcloud": r"Nextcloud",
}
_SHARES = ("smb", "cifs", "nfs", "afp", "webdav", "davfs", "fuse.sshfs", "fuse.gvfs")
_MOUNTED = re.compile(r"^.+? on (/.*?) (?:type |\()([\w.]+)", re.MULTILINE)  # as Linux words it, and as macOS does


def place(folder: Path) -> Finding:
    real = folder.resolve()
    elsewhere = "Keep the campaign in a folder of your own on this computer."
    if not real.is_dir():
        return Finding(Health.FAULT, f"There is no folder {real}.", ["Check the name after -C, or make the folder."])
    # Only trying tells, on Windows.
    trial = real / f".ftbridge-{secrets.token_hex(6)}.part"
    try:
        try:
            trial.write_bytes(b"trial")
        finally:
            trial.unlink(missing_ok=True)
    except OSError as error:
        return Finding(Health.FAULT, f"{real} cannot be written in: {error.strerror or error}.", [elsewhere])
    if is_on_a_share(real):
        risk = "If the network drops, or two computers use it at once, a campaign there can be damaged."
        return Finding(Health.WARNING, f"{real} is on a network share.", [risk, elsewhere])
    if program := synced_by(real):
        advice = f"Change the campaign on one computer at a time, and let {program} finish before you move to another."
        return Finding(Health.WARNING, f"{real} seems to be synced by {program}.", [advice])
    return Finding(Health.OK, f"{real} can be written in.")


def campaign(folder: Path) -> Finding:
    if not (folder / FILE_NAME).exists() and not backups(folder):
        start = shell.command(folder, "serve", "--lan")
        return Finding(Health.OK, "There is none in this folder.", [f"To start one: {start}"])
    found = Campaign.open(folder)
    if faults := found.verify():
        return Finding(Health.FAULT, faults[0], faults[1:])
    kept = counted(len(backups(folder)), "backup")
    return Finding(Health.OK, f"{found.name} is sound at turn {found.turn_number}, and has {kept}.")


def synced_by(folder: PurePath) -> str | None:
    named = (name for name, pattern in _SYNCED.items() for part in folder.parts if re.fullmatch(pattern, part))
    return next(named, None)


def is_on_a_share(real: PurePath) -> bool:
    if platform.system() == "Windows":
        return real.drive.startswith("\\\\")  # resolving gives a mapped drive's letter as its share
    holding = {len(point): kind for point, kind in _MOUNTED.findall(_mounts()) if real.is_relative_to(point)}
    return bool(holding) and holding[max(holding)].startswith(_SHARES)


def _mounts() -> str:
    with suppress(OSError, subprocess.TimeoutExpired):
        return subprocess.run(
            ["mount"], capture_output=True, text=True, errors="replace", timeout=5, check=False
        ).stdout
    return ""
