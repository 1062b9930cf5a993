"""The results that players have sent from the pages. They are kept outside the journal, and none is ever deleted."""

from collections.abc import Collection
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from fleetthrust.core.battle.model import Battle, Outcome
from fleetthrust.core.battle.result_words import in_words
from fleetthrust.core.engine.runner import Runner
from fleetthrust.core.forms.checked import adapter
from fleetthrust.core.output.wording import listed
from ftbridge.result_boxes import forces_digest, missions_digest
from ftbridge.store.side import Side

REFEREE = "the referee"
WAITS = "result waits"  # starts the path of a problem that overruling would lift; the battle's id follows
_LATEST, _SET_ASIDE = "claim/", "set-aside/"


@dataclass(frozen=True)
class Claim:
    """A result that waits for a second side, or the referee, to agree."""

    battle: str
    place: str
    forces: str  # their digest: after an undo, another battle may have this id
    sides: list[list[str]]
    outcome: Outcome
    by: str | None  # None is the battle's link, which either side may have used
    agreed: list[str] = field(default_factory=list)
    disputes: dict[str, str] = field(default_factory=dict)  # each reason, by who gave it
    objectors: list[str] = field(default_factory=list)  # they disputed the result that this corrects
    adds_to: Outcome | None = None  # the settled result that it would complete
    lines: list[str] = field(default_factory=list)  # the outcome in words, for when the forces have changed
    missions: str = ""  # their digest, if any is achieved: the referee may choose another scenario
    confirmers: list[str] = field(default_factory=list)  # the players whose word counts; worked out on each reading
    outdated: bool = False  # it does not fit the battle as it stands; likewise

    @classmethod
    def of(cls, outcome: Outcome, battle: Battle, by: str | None) -> "Claim":
        sides = [side.empires for side in battle.sides]
        claim = cls(battle.id, battle.place, forces_digest(battle), sides, outcome, by, lines=in_words(outcome, battle))
        return replace(claim, missions=missions_digest(battle)) if outcome.achieved else claim

    @property
    def sender(self) -> str:
        return self.by or "the battle's link"

    @property
    def empires(self) -> list[str]:
        return [empire for side in self.sides for empire in side]

    def is_about(self, battle: Battle) -> bool:
        """Though its forces may have changed. After an undo, other players' battle may have the same id."""
        sides = [side.empires for side in battle.sides]
        return (self.battle, self.place, self.sides) == (battle.id, battle.place, sides)

    def fits(self, battle: Battle) -> bool:
        return self.forces == forces_digest(battle) and self.missions in ("", missions_digest(battle))

    @property
    def what_changed(self) -> str:
        """If it does not fit."""
        return "the forces or the missions" if self.missions else "the forces"

    @property
    def is_agreed(self) -> bool:
        return bool(self.confirmers) and len(self._sides_agreed) > 1 and not (self.disputes or self._must_agree)

    def lacks(self, empire: str) -> bool:
        """Whether this empire has yet to agree. An ally's word does for it, unless it has objected."""
        return empire in self._must_agree or not any(empire in side for side in self._sides_agreed)

    @property
    def waits_for(self) -> list[str]:
        """The players who have yet to agree. Nobody, if it takes the referee to settle it."""
        if sum(any(each in (*self.confirmers, *self.agreed) for each in side) for side in self.sides) < 2:
            return []
        return [each for each in self.confirmers if self.lacks(each)]

    @property
    def words(self) -> str:
        what = "An addition to the result" if self.adds_to else "The result"
        sent = f"{what} of {self.battle} at {self.place}, sent by {self.sender},"
        if self.outdated:
            return f"{sent} must be marked afresh, since {self.what_changed} have changed."
        if self.disputes:
            return f"{sent} is disputed " + "; and ".join(f"by {who}: {why}" for who, why in self.disputes.items())
        if not self.waits_for:
            return f"{sent} waits for the referee to confirm it."
        who = listed(self._must_agree) if self._must_agree else listed(self.waits_for, "or" if self.agreed else "and")
        return f"{sent} waits for {who} to confirm it, or for the referee."

    @property
    def data(self) -> dict[str, Any]:
        """As the JSON of `status` and `battles` gives it."""
        return {"sent_by": self.by, "waits_for": self.waits_for, "disputes": self.disputes, "words": self.words}

    @property
    def _sides_agreed(self) -> list[list[str]]:
        return [side for side in self.sides if set(side) & set(self.agreed)]

    @property
    def _must_agree(self) -> list[str]:
        against = (*self.disputes, *self.objectors)
        return [each for each in self.confirmers if each in against and each not in self.agreed]


class SentResults:
    """For each battle id, the latest claim and those that were set aside. `people` are those who may confirm."""

    def __init__(self, folder: Path | str, people: Collection[str]) -> None:
        self.side = Side(folder)
        self._people = people

    def all_latest(self) -> list[Claim]:
        return [self._read(each) for _, each in self.side.items(_LATEST)]

    def latest(self, battle_id: str) -> Claim | None:
        kept = self.side.get(_LATEST + battle_id)
        return self._read(kept) if kept else None

    def every(self, battle: Battle) -> list[Claim]:
        """Oldest first."""
        claims = [*map(self._read, self.side.get(_SET_ASIDE + battle.id, [])), self.latest(battle.id)]
        return [each for each in claims if each and each.is_about(battle)]

    def keep(self, claim: Claim) -> Claim:
        with self.side.changing():
            old = self.latest(claim.battle)
            if old and (old.forces, old.missions, old.outcome) != (claim.forces, claim.missions, claim.outcome):
                self.set_aside(old)
            self.side.put(_LATEST + claim.battle, _written(claim))
        return self._read(_written(claim))

    def set_aside(self, claim: Claim) -> None:
        key = _SET_ASIDE + claim.battle
        with self.side.changing():
            if _written(claim) not in (kept := self.side.get(key, [])):
                self.side.put(key, [*kept, _written(claim)])

    def _read(self, kept: dict[str, Any]) -> Claim:
        # The first format held the form as well as its outcome, and at most one dispute.
        upgraded = {key: value for key, value in kept.items() if key not in ("form", "disputed_by", "reason")}
        if kept.get("disputed_by"):
            upgraded["disputes"] = {kept["disputed_by"]: kept["reason"]}
        claim: Claim = adapter(Claim).validate_python(upgraded)
        return replace(claim, confirmers=[each for each in claim.empires if each in self._people])


def waiting_claims(folder: Path, runner: Runner) -> dict[str, Claim]:
    """Those on pending battles and side games, by battle id."""
    playable = runner.playable
    claims = SentResults(folder, runner.people).all_latest() if playable else []
    return {
        # An undo may have taken away what it added to.
        each.battle: replace(each, adds_to=None, outdated=not each.fits(battle))
        for each in claims
        if each.battle in playable and each.is_about(battle := runner.battle(each.battle))
    }


def _written(claim: Claim) -> dict[str, Any]:
    written: dict[str, Any] = adapter(Claim).dump_python(claim, mode="json", exclude={"confirmers", "outdated"})
    return written
