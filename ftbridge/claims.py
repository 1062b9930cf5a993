"""Results that players have sent in, which wait outside the journal until two sides, or the referee, agree."""

import hashlib
from dataclasses import dataclass, field, replace
from pathlib import Path

from fleetthrust.core.battle import Battle, Outcome
from fleetthrust.core.checked import adapter
from fleetthrust.core.context import Settled
from fleetthrust.core.problems import Problems, Refused
from fleetthrust.core.result_words import in_words
from fleetthrust.core.results import ResultForm, read_result
from fleetthrust.core.wording import listed
from ftbridge.campaign import Campaign, Done
from ftbridge.result_boxes import forces_digest
from ftbridge.store.side import Side

LONGEST_REASON = 500
_KEY = "claim/"


@dataclass(frozen=True)
class Claim:
    battle: str
    place: str
    forces: str  # their digest: after an undo, another battle may have this id
    sides: list[list[str]]
    form: ResultForm
    outcome: Outcome
    by: str | None  # None is the battle's link, which either side may have used
    agreed: list[str] = field(default_factory=list)
    disputed_by: str | None = None
    reason: str | None = None

    @property
    def sender(self) -> str:
        return self.by or "the battle's link"

    @property
    def waits_for(self) -> list[str]:
        """The empires of every side that has not agreed yet."""
        return [empire for side in self.sides if not set(side) & set(self.agreed) for empire in side]

    @property
    def words(self) -> str:
        sent = f"The result of {self.battle} at {self.place}, sent by {self.sender},"
        if self.disputed_by:
            return f"{sent} is disputed by {self.disputed_by}: {self.reason}"
        joined = "or" if self.agreed else "and"
        return f"{sent} waits for {listed(self.waits_for, joined)} to confirm it, or for the referee."


def open_claims(folder: Path | str, empire: str | None = None, campaign: Campaign | None = None) -> list[Claim]:
    """Those on pending battles; with `empire`, on its own only. Give the `campaign` if it is open already."""
    kept = [adapter(Claim).validate_python(each) for _, each in Side(folder).items(_KEY)]
    kept = [claim for claim in kept if empire is None or any(empire in side for side in claim.sides)]
    if not kept:
        return []
    now = campaign or Campaign.open(folder)
    return [
        each for each in kept if each.battle in now.pending and each.forces == forces_digest(now.battle(each.battle))
    ]


def outcome_of(form: ResultForm, battle: Battle) -> Outcome:
    problems = Problems()
    outcome = read_result(form, battle, problems)
    problems.refuse()
    return outcome


class Desk:
    """Where one battle's result stands. Each change is given the `seen` of the page that asks for it."""

    def __init__(self, campaign: Campaign, battle_id: str) -> None:
        self.campaign = campaign
        self.settled: Settled | None = campaign.settled(battle_id)
        self.battle = self.settled.battle if self.settled else campaign.battle(battle_id)
        self.forces = forces_digest(self.battle)
        self._side, self._key = Side(campaign.folder), _KEY + self.battle.id
        self.claim = self._kept()

    @property
    def outcome(self) -> Outcome | None:
        """The result that stands, or failing that the one that waits."""
        return self.settled.outcome if self.settled else self.claim.outcome if self.claim else None

    @property
    def seen(self) -> str:
        """Changes whenever the result on the page would."""
        return hashlib.sha256(ascii((self.forces, bool(self.settled), self.outcome)).encode()).hexdigest()[:12]

    def check_forces(self, forces: str) -> None:
        if forces != self.forces:
            raise Refused(
                f"The forces in {self.battle.id} have changed since that page was opened, so its marks do not fit. "
                "Nothing was saved. Check these sheets against your pack, and mark them afresh."
            )

    def summary(self, form: ResultForm, seen: str, referee: bool) -> Done:
        """What saving would do. Only the referee hears of what follows from it, which fog may hide from a player."""
        outcome = outcome_of(form, self.battle)
        self._check_free(outcome, seen, referee)
        done = self.campaign.check_results([form], amend=referee and self.settled is not None)
        return done if referee else Done(done.summary, in_words(outcome, self.battle))

    def enter(self, form: ResultForm, seen: str) -> Done:
        """The referee's own result, which needs nobody's word."""
        outcome = outcome_of(form, self.battle)
        self._check_free(outcome, seen, referee=True)
        done = self.campaign.submit_results([form], amend=self.settled is not None)
        if self.claim and self.claim.outcome == outcome:
            self._side.delete(self._key)
        return done

    def send(self, form: ResultForm, seen: str, empire: str | None) -> Done:
        """A player's result, or with None the battle link's. To send the one that waits is to agree with it."""
        battle, outcome = self.battle, outcome_of(form, self.battle)
        with self._side.changing():
            self.claim = self._kept()
            self.summary(form, seen, referee=False)
            if self.settled:
                return Done(f"Nothing changes: {battle.id} already has this result.")
            if self.campaign.people == [empire]:  # there is nobody to confirm it
                return self._submit(form, outcome)
            if not self.claim or self.claim.outcome != outcome:
                sides, agreed = [side.empires for side in battle.sides], [empire] if empire else []
                return self._keep(Claim(battle.id, battle.place, self.forces, sides, form, outcome, empire, agreed))
            if empire not in self.claim.waits_for:
                return Done(f"This result has been sent already. {self.claim.words}")
            return self._agree(self.claim, empire)

    def confirm(self, seen: str, empire: str | None) -> Done:
        """By a player, or with None by the referee."""
        with self._side.changing():
            return self._agree(self._to_answer(seen, empire), empire)

    def dispute(self, seen: str, empire: str | None, reason: str) -> Done:
        """By a player, or with None by the referee. The result is kept, for anyone to correct."""
        reason = " ".join(reason.split())
        with self._side.changing():
            claim = self._to_answer(seen, empire)
            if not 0 < len(reason) <= LONGEST_REASON:
                raise Refused(f"Say what is wrong with the result, in up to {LONGEST_REASON} letters.")
            return self._keep(replace(claim, disputed_by=empire or "the referee", reason=reason))

    def _agree(self, claim: Claim, empire: str | None) -> Done:
        if empire and claim.disputed_by not in (None, *claim.waits_for):
            raise Refused(f"{claim.words} Send a corrected result, or leave it to the referee.")
        if empire and not claim.agreed:
            changed = replace(claim, agreed=[empire])
            return self._keep(
                replace(changed, disputed_by=None, reason=None) if claim.disputed_by == empire else changed
            )
        return self._submit(claim.form, claim.outcome, referee=empire is None)

    def _submit(self, form: ResultForm, outcome: Outcome, referee: bool = False) -> Done:
        done = self.campaign.submit_results([form])
        self._side.delete(self._key)
        return done if referee else Done(done.summary, in_words(outcome, self.battle), changed=done.changed)

    def _to_answer(self, seen: str, empire: str | None) -> Claim:
        self.claim = self._kept()
        if self.settled:
            raise Refused(f"{self._how_settled()}, so this changed nothing.")
        if self.claim is None:
            raise Refused(f"No result of {self.battle.id} is waiting to be confirmed.")
        if seen != self.seen:
            raise Refused(f"Another result has come from {self.claim.sender} since you looked. Read this one first.")
        if empire and empire not in self.claim.waits_for:
            raise Refused(f"Your side has already agreed to this result. {self.claim.words}")
        return self.claim

    def _check_free(self, outcome: Outcome, seen: str, referee: bool) -> None:
        """Nobody replaces a result that they have not seen, and only the referee one that is settled."""
        if self.outcome in (None, outcome):
            return
        if self.settled and not referee:
            raise Refused(
                f"{self._how_settled()}, with a different result, so yours was not saved. "
                "Only the referee can amend it."
            )
        if seen != self.seen:
            what = f"A result came from {self.claim.sender}" if self.claim and not self.settled else self._how_settled()
            raise Refused(
                f"{what} while you were marking, and yours is different, so it was not saved. "
                "Your marks are still here: read that result, then send yours again if it should take its place."
            )

    def _how_settled(self) -> str:
        how = "by dice" if self.settled and self.settled.by_dice else "at the table"
        return f"{self.battle.id} was already settled {how}"

    def _kept(self) -> Claim | None:
        kept = self._side.get(self._key)
        claim: Claim | None = adapter(Claim).validate_python(kept) if kept else None
        return claim if claim and claim.forces == self.forces else None

    def _keep(self, claim: Claim) -> Done:
        self._side.put(self._key, adapter(Claim).dump_python(claim, mode="json"))
        return Done(claim.words)
