"""The state, with its settings and tables to hand."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING, Unpack

from fleetthrust.core.engine.context import Context
from fleetthrust.core.output.events import EVERYBODY, About, News, Weight
from fleetthrust.rulesets.galactic.settings import GalacticSettings
from fleetthrust.rulesets.galactic.state import Force, Forces, Galaxy, Leader, Planet

if TYPE_CHECKING:
    from fleetthrust.rulesets.galactic.tables import Tables, Worth

DAY, WEEK = 24, 168
HUB = "hub"  # hyperspace, as a place on the map


@dataclass
class War:
    state: Galaxy
    settings: GalacticSettings
    tables: Tables

    @property
    def forces(self) -> Forces:
        return self.state.forces

    @property
    def is_action_day(self) -> bool:
        return self.state.hour % WEEK == 0

    @property
    def pending(self) -> list[str]:
        return [] if self.settings.battles == "orders" else list(self.forces.fights)

    def rival(self, team: str) -> str:
        """Nobody, once the other team is disbanded."""
        return next((name for name in self.state.teams if name != team), "")

    def leaders(self, team: str) -> list[Leader]:
        """The living."""
        return [each for each in self.forces.leaders if each.team == team and each.alive]

    def groups(self, team: str | None = None, planet: str | None = None, zone: str | None = None) -> list[Force]:
        return [
            each
            for each in self.forces.groups.values()
            if team in (None, each.team) and planet in (None, each.planet) and zone in (None, each.zone)
        ]

    def fleets(self, team: str) -> list[Force]:
        return [each for each in self.groups(team) if each.kind == "fleet"]

    def hours_between(self, start: Planet | None, end: Planet) -> int:
        """With no start, it is from empty space."""
        table = self.tables.galactic
        if start and self.settings.moon_hop == "instant" and (start.moon_of or start.name) == (end.moon_of or end.name):
            return 0
        return ((start.leg if start else table.empty_space_leg) + end.leg) * table.hours_a_leg

    def systems(self) -> list[Planet]:
        """This campaign's: the teams' picks, and any haven."""
        picks = {name for team in self.state.teams.values() for name in (team.hq, team.support, *team.targets)}
        return [each for each in self.state.planets.values() if each.name in picks or each.haven_of]

    def holdings(self, team: str) -> list[Planet]:
        """The systems of this campaign where the team may build and hire."""
        return [each for each in self.systems() if each.owner == team and not each.neutralised]

    def _parts(self, planet: Planet) -> list[Worth]:
        table, team = self.tables.galactic, self.state.teams.get(planet.owner or "")
        parts = [table.classes[planet.level - 1], table.sectors[planet.sector]]  # type: ignore[index]
        if team and not planet.captured:
            parts += [table.hq] * (team.hq == planet.name) + [table.support] * (team.support == planet.name)
        parts += [table.stronghold] * ("stronghold" in planet.centres)
        return parts + [table.market] * ("market" in planet.centres)

    def full_sv(self, planet: Planet) -> int:
        parts = self._parts(planet)
        return sum(part.sv for part in parts) - parts[1].sv * planet.sector_lost

    def sv(self, planet: Planet) -> int:
        lost = planet.talked_down + (planet.siege.blockade + planet.siege.ground if planet.siege else 0)
        return 0 if planet.neutralised else max(0, self.full_sv(planet) - lost)

    def gc(self, planet: Planet) -> int:
        return sum(part.gc for part in self._parts(planet))

    def unit_limit(self, name: str) -> int:
        table, team = self.tables.galactic, self.state.teams[name]
        bases = [self.state.planets[each] for each in (team.hq, team.support) if each]
        bonus = team.victory_points * table.victory_point.sv if self.settings.vp_bonus == "held" else team.piled_up
        prestige = sum(table.prestige[each.prestige - 1].sv for each in self.leaders(name))
        return sum(self.full_sv(each) for each in bases if each.owner == name) + prestige + bonus

    def score(
        self, team: str, gained: int, why: str, ctx: Context, kind: News = News.VICTORY, **about: Unpack[About]
    ) -> None:
        self.state.teams[team].victory_points += gained
        about.setdefault("empire", team)
        weight = Weight.ROUTINE if kind is News.VICTORY else None  # a point is no headline
        ctx.tell(f"{team} scores {gained} VP for {why}.", EVERYBODY, kind, weight, **about)
