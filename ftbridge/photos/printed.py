"""Which printed page a code stands for, or why it stands for none."""

from fleetthrust.core.forms.names import fold
from fleetthrust.core.problems import Refused
from ftbridge import shell
from ftbridge.campaign import Campaign
from ftbridge.queries.pack import Pack
from ftbridge.sheets.pack.forces.plans import page_plans
from ftbridge.sheets.pack.page_marks import digest
from ftbridge.sheets.pack.page_plan import PageCode, PagePlan
from ftbridge.sheets.paper import Paper
from ftbridge.store import Store


class Printed:
    """A campaign's force pages, each battle's worked out once."""

    def __init__(self, campaign: Campaign, only: str | None = None, amend: bool = False) -> None:
        self.campaign = campaign
        self.only = only
        self.amend = amend
        self._packs: dict[str, Pack] = {}
        self._plans: dict[tuple[str, Paper], list[PagePlan]] = {}

    def pack(self, battle: str) -> Pack:
        if battle not in self._packs:
            self._packs[battle] = self.campaign.pack(battle)
        return self._packs[battle]

    def plans(self, battle: str, paper: Paper) -> list[PagePlan]:
        if (battle, paper) not in self._plans:
            self._plans[battle, paper] = page_plans(self.pack(battle), paper)
        return self._plans[battle, paper]

    def page(self, code: PageCode) -> tuple[str, PagePlan]:
        """With its battle's id."""
        if code.campaign != digest(self.campaign.mark, "campaign"):
            raise Refused(
                f"This page was printed for another campaign than {self.campaign.name}. "
                "Hand it in to that one, or photograph this campaign's pages."
            )
        # Two ids can share a digest, so the whole code decides.
        named = [id for id in self.campaign.playable if self._may_be(id, code)]
        if found := self._among(named, code):
            return found
        others = {id: why for id, why in self._others().items() if self._may_be(id, code)}
        if found := self._among(list(others), code):
            if why := others[found[0]]:
                raise Refused(why)
            return found
        if stale := [*named, *others]:
            raise Refused(self._stale(stale[0]))
        if self.only:  # a player may be reading this, and must learn nothing of other battles
            raise Refused(
                f"This page is of another battle. The foot of a page names its battle: photograph those of {self.only}."
            )
        raise Refused(
            "This page is of a battle that the campaign does not have: it was called off or undone, or it is a side "
            "game that has lapsed. Photograph the pages of a battle that is waiting for its result."
        )

    def _may_be(self, battle: str, code: PageCode) -> bool:
        return digest(battle, "battle") == code.battle and fold(battle) == fold(self.only or battle)

    def _among(self, battles: list[str], code: PageCode) -> tuple[str, PagePlan] | None:
        return next(((id, plan) for id in battles for plan in self.plans(id, code.paper) if plan.code == code), None)

    def _others(self) -> dict[str, str]:
        """The battles that are not playable, each with why its pages are refused, if they are."""
        campaign = self.campaign
        others = {
            each.id: f"{each.id} is provisional: it waits on another battle in its hex. Hand in that result first."
            for each in campaign.expected_battles()
        }
        with Store.reading(campaign.folder) as store:
            for step in store.line_back(campaign.step):
                for each in store.part(step, "settled"):
                    # Until the turn is run, the other player's half may still come.
                    is_open = self.amend or (step.turn == campaign.turn_number and not each.by_dice)
                    how = "by dice" if each.by_dice else f"in turn {step.turn}"
                    why = (
                        f"This page is of {each.battle.id}, which was settled {how}. "
                        "If you mean to change that result, hand the page in with --amend."
                    )
                    others.setdefault(each.battle.id, "" if is_open else why)
        return others

    def _stale(self, battle: str) -> str:
        why = (
            f"The sheets of {battle} have changed since this page was printed, as they can after an undo, a change of "
            "scenario or a battle that it waited on. Print the pack again and copy the marks onto it, or enter them "
            "by hand"
        )
        return f"{why}." if self.only else f"{why}: {shell.command(self.campaign.folder, 'results', 'enter', battle)}"
