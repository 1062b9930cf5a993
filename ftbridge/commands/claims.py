"""Sending, confirming and disputing results, and getting back one that was replaced."""

import hashlib
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path

from fleetthrust.core.battle.credit import uncredited
from fleetthrust.core.battle.mission_results import none_marked
from fleetthrust.core.battle.model import Battle, Outcome
from fleetthrust.core.battle.result_merge import Merged, contains, merge, replacing
from fleetthrust.core.battle.result_words import in_words
from fleetthrust.core.battle.results import ResultForm, check_holder, read_result
from fleetthrust.core.engine.context import Settled
from fleetthrust.core.problems import Problem, Problems, Refused
from ftbridge.campaign import Campaign, Done
from ftbridge.commands.sent_results import REFEREE, Claim, SentResults
from ftbridge.history import past_results
from ftbridge.result_boxes import forces_digest
from ftbridge.store import Store

LONGEST_REASON = 500
CLASH = ("clash",)  # the path of a problem that gives one thing on which two results differ


@dataclass(frozen=True)
class Earlier:
    """A result that somebody gave, and that does not stand."""

    source: str
    lines: list[str]
    outcome: Outcome | None  # None if the forces or the missions have changed since, so that it can only be read


def open_claims(folder: Path | str, empire: str | None = None, campaign: Campaign | None = None) -> list[Claim]:
    """Those that wait for an answer; with `empire`, on its own battles only. Give the `campaign` if it is open."""
    now = campaign or Campaign.open(folder)
    latest = [each for each in SentResults(folder, ()).all_latest() if empire in (None, *each.empires)]
    likely = [
        each.battle for each in latest if each.battle in now.playable or (each.adds_to and now.settled(each.battle))
    ]
    return [claim for battle_id in likely if (claim := BattleResult(now, battle_id).claim)]


def outcome_of(form: ResultForm, battle: Battle) -> Outcome:
    problems = Problems()
    outcome = read_result(form, battle, problems)
    problems.refuse()
    return outcome


def _clashing(why: str, clashes: list[str]) -> Refused:
    return Refused([Problem(why), *(Problem(each, CLASH) for each in clashes)])


class BattleResult:
    """Where one battle's result stands. Each change is given the `seen` of the page that asks for it."""

    def __init__(self, campaign: Campaign, battle_id: str) -> None:
        self.campaign = campaign
        self.settled: Settled | None = campaign.settled(battle_id)
        self.battle = self.settled.battle if self.settled else campaign.battle(battle_id)
        self.forces = forces_digest(self.battle)
        # Once the campaign has moved on, an amendment changes other players' past, so it is the referee's to allow.
        late = self.settled and self.battle.turn < campaign.turn_number
        self._sent = SentResults(campaign.folder, [] if late else campaign.people)
        self.claim = self._waiting()

    @property
    def outcome(self) -> Outcome | None:
        """The result that waits, or failing that the one that stands."""
        return self.claim.outcome if self.claim else self.settled.outcome if self.settled else None

    @property
    def seen(self) -> str:
        """Changes whenever the result on the page would."""
        return self.seen_as(self.outcome)

    @property
    def is_solo(self) -> bool:
        """There is nobody to confirm a result."""
        return len(self.campaign.people) == 1

    @property
    def settled_lines(self) -> list[str]:
        if self.settled is None:
            return []
        with Store.reading(self.campaign.folder) as store:
            return past_results.told(store, self.campaign.step, self.settled)

    @property
    def earlier(self) -> list[Earlier]:
        """Whatever people gave that is no part of the present result."""
        found = [
            Earlier(f"Handed in at step {step}", in_words(outcome, self.battle), outcome)
            for step, outcome, by_dice in self._ever_settled
            if not by_dice
        ]
        for claim in self._sent.every(self.battle):
            if claim.fits(self.battle):
                found.append(Earlier(f"Sent by {claim.sender}", in_words(claim.outcome, self.battle), claim.outcome))
            elif claim.lines:
                found.append(Earlier(f"Sent by {claim.sender}, before {claim.what_changed} changed", claim.lines, None))
        lost = [each for each in found if not (each.outcome and self.outcome and contains(self.outcome, each.outcome))]
        return [each for index, each in enumerate(lost) if all(each.lines != other.lines for other in lost[:index])]

    def rival(self, empire: str | None) -> Claim | None:
        """What to hold against the result that waits: this player's own last, or for the referee another sender's."""
        if (waiting := self.claim) is None:
            return None
        sent = [each for each in self._sent.every(self.battle) if each.fits(self.battle)]
        last = [each for each in sent if (each.by == empire if empire else each.by != waiting.by)][-1:]
        return next((each for each in last if each.outcome != waiting.outcome), None)

    def may_answer(self, empire: str | None) -> bool:
        """A player, or with None the referee."""
        return self.claim is not None and (empire is None or self.is_solo or self.claim.lacks(empire))

    def check_forces(self, forces: str) -> None:
        if forces != self.forces:
            raise Refused(
                f"The forces in {self.battle.id} have changed since that page was opened, so its marks do not fit. "
                "Nothing was saved. Check these sheets against your pack, and mark them afresh."
            )

    def merged(self, form: ResultForm, seen: str) -> Merged:
        """A page's marks, with whatever has come in since that page was shown."""
        marked = outcome_of(form, self.battle)
        if self.outcome is None or seen == self.seen:
            return Merged(marked, [], [])
        if self.settled and self.settled.by_dice and marked != self.outcome:  # a game and a roll are not two halves
            return Merged(marked, ["A result from the table takes the place of all that the dice did."], [])
        return merge(self.outcome, marked, self.battle, shown=self._known(seen))

    def summary(self, form: ResultForm, seen: str, empire: str | None, referee: bool) -> tuple[Outcome, Done]:
        """What would be saved, and what would follow. Only the referee hears that, since fog may hide it."""
        outcome = self._allowed(form, seen, empire, referee)
        done = self.campaign.check_results([outcome], amend=True) if referee else Done("")
        done.warnings += none_marked(outcome, self.battle)
        return outcome, done

    def enter(self, form: ResultForm, seen: str) -> Done:
        """The referee's own result, which needs nobody's word."""
        return self._settle(self._allowed(form, seen, None, referee=True), referee=True)

    def send(self, form: ResultForm, seen: str, empire: str | None) -> Done:
        """A player's result, or with None the battle link's. To send the one that waits is to agree with it."""
        self._allowed(form, seen, empire, referee=False)  # outside the change, which a refusal would roll back
        with self._sent.side.changing():
            self.claim = self._waiting()
            outcome, marked = self._allowed(form, seen, empire, referee=False), outcome_of(form, self.battle)
            if self.settled and self.settled.outcome == outcome:
                return Done(f"Nothing changes: {self.battle.id} already has this result.")
            if self.is_solo:
                return self._settle(outcome, referee=False)
            own = [unit.id for unit in self.battle.units if unit.empire == empire]
            # Nobody is taken to have agreed to losses of their own, or to missions, that they have not seen.
            own_seen = all(uncredited(outcome.fates.get(id)) == uncredited(marked.fates.get(id)) for id in own)
            agrees = empire if own_seen and outcome.achieved == marked.achieved else None
            if not self.claim or self.claim.outcome != outcome:
                return Done(self._sent.keep(self._new_claim(outcome, empire, agrees)).words)
            if agrees is None or not self.claim.lacks(agrees):
                return Done(f"This result has been sent already. {self.claim.words}")
            return self._agree(self.claim, agrees)

    def confirm(self, seen: str, empire: str | None) -> Done:
        """By a player, or with None by the referee."""
        with self._sent.side.changing():
            return self._agree(self._to_answer(seen, empire), empire)

    def dispute(self, seen: str, empire: str | None, reason: str) -> Done:
        """By a player, or with None by the referee. The result is kept, for anyone to correct."""
        reason = " ".join(reason.split())
        with self._sent.side.changing():
            claim = self._to_answer(seen, empire)
            if not 0 < len(reason) <= LONGEST_REASON:
                raise Refused(f"Say what is wrong with the result, in up to {LONGEST_REASON} letters.")
            return Done(self._sent.keep(replace(claim, disputes=claim.disputes | {empire or REFEREE: reason})).words)

    def to_accept(self, number: int | None) -> Outcome:
        """The result that waits, or one of the `earlier` ones, counted from 1."""
        if number is None:
            if self.claim is None:
                raise Refused(f"No result of {self.battle.id} is waiting to be confirmed.")
            return self.claim.outcome
        earlier = self.earlier
        if not 1 <= number <= len(earlier):
            raise Refused(f"{self.battle.id} has no earlier result numbered {number}.")
        if (outcome := earlier[number - 1].outcome) is None:
            raise Refused(
                f"The forces in {self.battle.id}, or its missions, have changed since that result. Enter it afresh."
            )
        return outcome

    def recalled(self, seen: str) -> Outcome:
        if (outcome := self._known(seen)) is None:
            raise Refused(f"{self.battle.id} has had no such result with the forces as they stand.")
        return outcome

    def _known(self, seen: str) -> Outcome | None:
        sent = [claim.outcome for claim in self._sent.every(self.battle) if claim.fits(self.battle)]
        return next(
            (each for each in sent + [was[1] for was in self._ever_settled] if self.seen_as(each) == seen), None
        )

    def _new_claim(self, outcome: Outcome, by: str | None, agrees: str | None) -> Claim:
        against = [*self.claim.objectors, *self.claim.disputes] if self.claim else []
        return replace(
            Claim.of(outcome, self.battle, by),
            agreed=[agrees] if agrees else [],
            objectors=[each for each in self.battle.empires if each in against],
            adds_to=self.settled.outcome if self.settled else None,
        )

    def _agree(self, claim: Claim, empire: str | None) -> Done:
        if empire and not self.is_solo:
            if REFEREE in claim.disputes:
                raise Refused(f"{claim.words} Send a corrected result, or leave it to the referee.")
            others = {who: why for who, why in claim.disputes.items() if who != empire}
            agreed = replace(claim, agreed=[*claim.agreed, empire], disputes=others)
            if not agreed.is_agreed:
                return Done(self._sent.keep(agreed).words)
        return self._settle(claim.outcome, referee=empire is None)

    def _settle(self, outcome: Outcome, referee: bool) -> Done:
        """The claim stays as it is, so that it waits again if this is undone."""
        try:
            done = self.campaign.submit_results([outcome], amend=True)
        except Refused:
            if referee or not self.settled:
                raise
            # The reason may name other empires' orders.
            raise Refused(f"{self.battle.id} cannot be amended from here. Ask the referee to do it.") from None
        if referee:
            return done
        return Done(done.summary, BattleResult(self.campaign, self.battle.id).settled_lines, changed=done.changed)

    def _to_answer(self, seen: str, empire: str | None) -> Claim:
        self.claim = self._waiting()
        if self.claim is None:
            if self.settled:
                raise Refused(f"{self._how_settled()}, so this changed nothing.")
            raise Refused(f"No result of {self.battle.id} is waiting to be confirmed.")
        if seen != self.seen:
            raise Refused(f"Another result has come from {self.claim.sender} since you looked. Read this one first.")
        if not self.may_answer(empire):
            raise Refused(f"Your side has already agreed to this result. {self.claim.words}")
        return self.claim

    def _allowed(self, form: ResultForm, seen: str, empire: str | None, referee: bool) -> Outcome:
        """Nobody replaces a result that they have not seen. A player may add to a settled one, but not change it."""
        merged, stands = self.merged(form, seen), self.settled
        outcome, clashes = merged.outcome, merged.clashes
        if stands and not referee and outcome != stands.outcome:
            changes = replacing(stands.outcome, outcome, self.battle).clashes
            if stands.by_dice or changes:
                self._sent.set_aside(Claim.of(outcome, self.battle, empire))
                why = f"{self._how_settled()}, with a different result. Only the referee can amend it, so yours is kept"
                raise _clashing(f"{why} on this page for them.", changes)
        if clashes:
            what = f"A result came from {self.claim.sender}" if self.claim else self._how_settled()
            why = (
                f"{what} while you were marking, and yours differs from it, so it was not saved. Your marks are still "
                "here, with the rest of that result. Send them again if yours should count where the two differ."
            )
            raise _clashing(why, clashes)
        problems = Problems()
        check_holder(outcome, self.battle, problems)
        problems.refuse()
        return outcome

    def _how_settled(self) -> str:
        how = "by dice" if self.settled and self.settled.by_dice else "at the table"
        return f"{self.battle.id} was already settled {how}"

    def seen_as(self, outcome: Outcome | None) -> str:
        """The `seen` of a page that shows this result."""
        facts = outcome and (
            outcome.held_by,
            sorted(
                (id, fate.status, fate.captured_by, sorted(fate.marks.items()), sorted(fate.elements.items()))
                for id, fate in outcome.fates.items()
            ),
            *outcome.achieved,
            *sorted((id, fate.destroyed_by) for id, fate in outcome.fates.items() if fate.destroyed_by),
        )
        return hashlib.sha256(ascii((self.forces, facts)).encode()).hexdigest()[:12]

    def _waiting(self) -> Claim | None:
        claim = self._sent.latest(self.battle.id)
        if claim is None or not claim.fits(self.battle):
            return None
        if self.settled is None:
            return replace(claim, adds_to=None)
        return claim if claim.adds_to == self.settled.outcome != claim.outcome else None

    @cached_property
    def _ever_settled(self) -> list[tuple[int, Outcome, bool]]:
        with Store.reading(self.campaign.folder) as store:
            return past_results.ever_settled(store, self.battle)
