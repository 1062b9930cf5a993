"""A player's battles that are still to be settled."""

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
from ftbridge.web.page_words import battle_names
from ftbridge.web.recall import battles_to_fight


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
            capitalised(battle_names(empire)[each.id]),
            [mission for mission in missions_of(each) if empire in mission.empires],
            deadlines.get(each.id, ""),
            claims.get(each.id),
        )
        for each in battles_to_fight(empire)
        if empire in each.empires
    ]
