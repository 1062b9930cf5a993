"""Reads the photographs that a command names. Their pages are looked for while the campaign loads."""

from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from fleetthrust.core.output.wording import listed
from fleetthrust.core.problems import Problem, Refused
from ftbridge.intake.source import name_of, read_bytes
from ftbridge.photos import missing_extra
from ftbridge.photos.limits import MOST_BYTES
from ftbridge.photos.model import PageReading
from ftbridge.photos.printed import Printed
from ftbridge.refusals import gathering


def read_photographs(paths: Sequence[Path], printed: Printed) -> list[PageReading]:
    """All of one battle. Every file that is refused is heard of at once."""
    if advice := missing_extra():
        raise Refused(advice)
    from ftbridge.photos.steps import pages_in, read_pages

    readings: list[PageReading] = []
    problems: list[Problem] = []
    finder = ThreadPoolExecutor(1)
    try:
        found = [finder.submit(lambda at: pages_in(name_of(at), read_bytes(at, MOST_BYTES)), each) for each in paths]
        for likely in printed.campaign.playable[:1]:
            printed.pack(likely)
        for pages in found:
            with gathering(problems):
                readings += read_pages(pages.result(), printed)
    finally:
        finder.shutdown(cancel_futures=True)
    if len(battles := list(dict.fromkeys(each.battle for each in readings))) > 1:
        problems.append(Problem(f"These pages are of {listed(battles)}. Hand in each battle's pages by themselves."))
    if problems:
        raise Refused(problems)
    return readings
