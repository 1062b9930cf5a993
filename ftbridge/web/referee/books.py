"""Every empire's money, yards and forces, as the referee sees them."""

from dataclasses import dataclass

from flask import render_template

from fleetthrust.core.output.sections import Section
from fleetthrust.core.problems import Refused
from ftbridge.queries.overview import LedgerLine
from ftbridge.web.access import campaign, open_to
from ftbridge.web.recall import recall
from ftbridge.web.referee.acting import pages


@dataclass
class Account:
    empire: str
    total: int
    latest: list[LedgerLine]  # of the last turn in which its money moved


@pages.get("/referee/books")
@open_to("referee")
def books() -> str:
    now = campaign()
    return render_template(
        "web/referee/books.html",
        now=now,
        accounts=recall("accounts", _accounts),
        yards=recall("all yards", _yards),
        state=recall("state of the war", lambda: now.describe("status").sections),
    )


def _accounts() -> list[Account]:
    """Empty in a game without money."""
    accounts: dict[str, Account] = {}
    for line in campaign().ledger():
        account = accounts.setdefault(line.empire, Account(line.empire, 0, []))
        account.total += line.amount
        if account.latest and account.latest[0].turn != line.turn:
            account.latest = []
        account.latest.append(line)
    return list(accounts.values())


def _yards() -> list[Section]:
    try:
        return campaign().describe("yards").sections
    except Refused:  # the game has none
        return []
