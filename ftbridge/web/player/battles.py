"""A player's battles, by the names that players know them by."""

import re
from dataclasses import dataclass
from math import floor

from fleetthrust.core.battle.mission_results import missions_of
from fleetthrust.core.battle.model import Battle, Side
from fleetthrust.core.battle.plan import Mission
from fleetthrust.story.battles import capitalised
from ftbridge.campaign import Campaign
from ftbridge.commands.claims import open_claims
from ftbridge.commands.sent_results import Claim
from ftbridge.sheets.pack.cards import head_count
from ftbridge.web.access import campaign
from ftbridge.web.player.showing import story_of
from ftbridge.web.recall import recall
from ftbridge.web.referee.page_words import in_page_words

_NUMBER = r"\b[TS]\d+-\d+\b"
_SAID_TWICE = re.compile(rf"^{_NUMBER}: | \({_NUMBER}\)|(?<=side game),? {_NUMBER},?|\bBattle (?={_NUMBER})")
_NAMELESS = re.compile(rf"^{_NUMBER}, (?:(the [^,]+),( ))?")  # such as a fight that the turn settled by itself


@dataclass(frozen=True)
class Fixture:
    """A battle that is still to be settled."""

    battle: Battle
    title: str
    missions: list[Mission]  # the reader's own
    deadline: str  # the turn at whose end dice settle it, if it has been carried
    claim: Claim | None  # a result that has been sent, and waits

    @property
    def scenario(self) -> str:
        return self.battle.plan.title if self.battle.plan else capitalised(self.battle.scenario)

    def strength(self, side: Side) -> str:
        return f"{head_count(side.units)}, {floor(sum(each.value for each in side.units)):,} {self.battle.points_name}"


def fixtures(now: Campaign, empire: str) -> list[Fixture]:
    """Those that wait, those that wait on them, and side games."""
    deadlines = {id: now.clock_at(turn) for id, turn in now.dice_deadlines.items()}
    claims = {each.battle: each for each in open_claims(now.folder, empire, now)}
    return [
        Fixture(
            each,
            capitalised(names_for(empire)[each.id]),
            [mission for mission in missions_of(each) if empire in mission.empires],
            deadlines.get(each.id, ""),
            claims.get(each.id),
        )
        for each in _to_fight(empire)
        if empire in each.empires
    ]


def names_for(empire: str) -> dict[str, str]:
    """Of the battles that it knows of, by number."""

    def named() -> dict[str, str]:
        story = story_of(empire)
        return {each.id: each.name for each in story.news} | {b.id: story.name_of(b) for b in _to_fight(empire)}

    return recall(("battle names", empire), named)


def by_name(text: str, empire: str) -> str:
    """News is stored with each battle's number, as its pack has it. This calls the battle by its name."""
    told = in_page_words(_SAID_TWICE.sub("", text), names_for(empire))
    told = _NAMELESS.sub(r"\1\2", told)
    return told if told == text else capitalised(told)


def _to_fight(empire: str) -> list[Battle]:
    return recall(("to fight", empire), lambda: campaign().to_print(empire))
