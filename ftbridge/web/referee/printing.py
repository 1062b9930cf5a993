"""Printing everything. It takes a while, so it goes on behind the pages and says how far it has got."""

import io
import logging
import threading
from dataclasses import dataclass, field
from pathlib import Path

from flask import current_app, redirect, render_template, send_file, url_for
from flask.typing import ResponseReturnValue

from fleetthrust.core.problems import Refused
from ftbridge.campaign import Campaign
from ftbridge.sheets.game_night import GameNight
from ftbridge.sheets.pack.table_units import Units
from ftbridge.sheets.paper import Paper
from ftbridge.sheets.pdf.workers import MOST, Printers
from ftbridge.sheets.print_run import Made, Page, print_run, warnings_of
from ftbridge.web.access import base_url, campaign, folder, open_to
from ftbridge.web.referee.acting import chosen, pages
from ftbridge.web.referee.bundle import zipped


@dataclass
class Job:
    mark: str
    turn: int
    step: int
    battles: set[str]
    pieces: list[Page]
    made: list[Made] = field(default_factory=list)
    zipped: bytes = b""
    fault: str = ""
    unwanted: bool = False  # another has taken its place

    @property
    def running(self) -> bool:
        return not (self.zipped or self.fault)

    @property
    def warnings(self) -> list[str]:
        return warnings_of(self.made)

    def run(self) -> None:
        try:
            with Printers(MOST) as printers:
                for made in print_run(self.pieces, printers):
                    if self.unwanted:
                        return
                    self.made.append(made)
            self.zipped = zipped(self.made)
        except Refused as refusal:
            self.fault = str(refusal)
        except Exception:  # or the page would wait for ever
            logging.getLogger(__name__).exception("A fault in printing")
            self.fault = "This is a bug in ftbridge. The window in which it runs has the details, for a report."


def current_job() -> Job | None:
    """The last one, if it is of this turn."""
    job: Job | None = current_app.extensions.get(__name__)
    now = campaign()
    return job if job and (job.mark, job.turn) == (now.mark, now.turn_number) else None


@pages.get("/referee/print")
@open_to("referee")
def print_everything() -> ResponseReturnValue:
    """In one request, for a script."""
    with Printers(MOST) as printers:
        return _download(zipped([*print_run(_pieces(campaign()), printers)]), campaign().turn_number)


@pages.post("/referee/print")
@open_to("referee")
def start_printing() -> ResponseReturnValue:
    now = Campaign.open(folder())  # the job's own, since it outlives this request
    job = Job(now.mark, now.turn_number, now.step, {each.id for each in now.to_print()}, _pieces(now))
    if earlier := current_app.extensions.get(__name__):
        earlier.unwanted = True
    current_app.extensions[__name__] = job
    threading.Thread(target=job.run, daemon=True).start()
    return redirect(url_for(".home", _anchor="print-step"), 303)


@pages.get("/referee/print/progress")
@open_to("referee")
def print_progress() -> str:
    return render_template("web/referee/progress.html", job=current_job(), now=campaign())


@pages.get("/referee/print/zip")
@open_to("referee")
def printed() -> ResponseReturnValue:
    job = current_job()
    return _download(job.zipped, job.turn) if job and job.zipped else redirect(url_for(".home", _anchor="print-step"))


def _pieces(now: Campaign) -> list[Page]:
    return GameNight(now, chosen("paper", Paper), chosen("units", Units), base_url=base_url()).everything(
        Path(), Path()
    )


def _download(content: bytes, turn: int) -> ResponseReturnValue:
    return send_file(io.BytesIO(content), "application/zip", True, f"turn-{turn}.zip")
