"""What a game night needs: the one list that `print`, `report` and the referee's pages print from.

They are separate files, since a briefing is for one player's eyes and a pack's form is handed in by itself. Each is
written only when its turn comes, and imports what it needs then.
"""

from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

from fleetthrust.core.battle.model import Battle
from fleetthrust.core.problems import Refused
from fleetthrust.core.ruleset import Ask
from ftbridge.campaign import Campaign
from ftbridge.sheets.file_names import file_names, order_form_names
from ftbridge.sheets.pack.table_units import Units
from ftbridge.sheets.paper import Paper
from ftbridge.sheets.print_run import PDF, TEXT, Page

REPORTS = "reports"  # the folder for them, in the campaign's


@dataclass(frozen=True)
class GameNight:
    campaign: Campaign
    paper: Paper
    units: Units = Units.INCHES
    since: int | None = None  # the turn from which the news runs
    base_url: str | None = None  # for a pack's link, if the campaign remembers no address

    def everything(self, packs_in: Path, reports_in: Path) -> list[Page]:
        story = self.campaign.story()
        packs = [
            replace(self.pack(battle, packs_in / f"{battle.id}{PDF}"), title=f"the pack for {story.name_of(battle)}")
            for battle in self.campaign.to_print()
        ]
        return [*self.reports(reports_in), *packs]  # the quickest last, so that the cores finish together

    def reports(self, folder: Path, ending: str = "pdf") -> list[Page]:
        """The gazette, each player's briefing, and an order form for each who has orders to give."""
        people, turn = self.campaign.people, self.campaign.turn_number
        *names, gazette_name = file_names(people, turn, ending)
        forms = order_form_names(people, turn)
        return [
            self.gazette(folder / gazette_name, pictured=ending == "pdf"),
            *(self.briefing(empire, folder / name) for empire, name in zip(people, names, strict=True)),
            *(self._order_form(ask, folder / forms[empire]) for empire, ask in self._asks() if isinstance(ask, Ask)),
        ]

    def without_forms(self) -> list[str]:
        """Why each player who gets no order form gets none."""
        return [f"No order form: {ask}" for _, ask in self._asks() if isinstance(ask, Refused)]

    def pack(self, battle: Battle, path: Path, side: str | None = None) -> Page:
        def html() -> str:
            from ftbridge.sheets.pack.pages import pack_html

            return pack_html(self.campaign.linked_pack(battle.id, self.base_url), self.paper, side, self.units)

        return Page(path, "pack", html)

    def briefing(self, empire: str, path: Path) -> Page:
        def text() -> str:
            from ftbridge.sheets.reports.report_page import report_html
            from ftbridge.sheets.reports.report_text import report_text

            report = self.campaign.report(empire, self.since)
            return report_text(report) if path.suffix.lower() == TEXT else report_html(report, self.paper)

        return Page(path, "report", text, f"the briefing for {empire}")

    def gazette(self, path: Path, *, pictured: bool = False) -> Page:
        def text() -> str:
            from ftbridge.sheets.gazette.page import gazette_html
            from ftbridge.sheets.gazette.text import gazette_text

            gazette = self.campaign.gazette(self.since)
            return gazette_text(gazette) if path.suffix.lower() == TEXT else gazette_html(gazette, self.paper)

        return Page(path, "report", text, "the gazette", pictured)

    def _order_form(self, ask: Ask, path: Path) -> Page:
        from ftbridge.sheets.to_fill_in.order_form import order_page

        return Page(path, "order form", partial(order_page, self.campaign, ask), f"the order form for {ask.empire}")

    def _asks(self) -> list[tuple[str, Ask | Refused]]:
        asks: list[tuple[str, Ask | Refused]] = []
        for empire in self.campaign.people:
            try:
                asks.append((empire, self.campaign.ask(empire)))
            except Refused as refusal:
                asks.append((empire, refusal))
        return asks
