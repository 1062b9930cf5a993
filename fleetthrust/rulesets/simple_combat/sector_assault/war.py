"""The sector with its rules to hand: who is where, and what that is worth."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Unpack

from fleetthrust.core.engine.context import Context
from fleetthrust.core.forms.names import fold
from fleetthrust.core.output.events import About, News
from fleetthrust.core.problems import Problems
from fleetthrust.rulesets.simple_combat.combat.dice import SimpleCombat
from fleetthrust.rulesets.simple_combat.sector_assault.settings import AssaultSettings
from fleetthrust.rulesets.simple_combat.sector_assault.state import Sector, Vessel
from fleetthrust.rulesets.simple_combat.sector_assault.tables import AssaultTable

FORCE = "force"  # ends the name of all of a side's ships at one place


@dataclass
class War:
    state: Sector
    settings: AssaultSettings
    table: AssaultTable
    combat: SimpleCombat

    # The line

    @property
    def systems(self) -> range:
        return range(0, len(self.state.spaces), 2)

    def place(self, at: int) -> str:
        return self.state.spaces[at].name

    def beside(self, at: int) -> list[int]:
        return [each for each in (at - 1, at + 1) if 0 <= each < len(self.state.spaces)]

    def space_called(self, typed: str, problems: Problems) -> int | None:
        return problems.find(typed, {each.name: at for at, each in enumerate(self.state.spaces)}, "place")

    def held(self, empire: str) -> list[int]:
        return [at for at in self.systems if self.state.spaces[at].holder == empire]

    # Forces

    @property
    def players(self) -> list[str]:
        return [each.name for each in self.state.powers.values() if each.player]

    @property
    def random_side(self) -> list[str]:
        """In a solo game, the power that has no player."""
        return [each.name for each in self.state.powers.values() if not each.player]

    def enemy_of(self, empire: str) -> str:
        return next(name for name in self.state.powers if name != empire)

    def units(self, empire: str, at: int | None = None) -> list[Vessel]:
        return [each for each in self.state.ships.values() if each.owner == empire and at in (None, each.at)]

    def ships(self, empire: str, at: int | None = None) -> list[Vessel]:
        return [each for each in self.units(empire, at) if each.kind != self.table.yard]

    def yards(self, empire: str, at: int | None = None) -> list[Vessel]:
        return [each for each in self.units(empire, at) if each.kind == self.table.yard]

    def has_yard(self, at: int) -> bool:
        return any(self.yards(empire, at) for empire in self.state.powers)

    def force_name(self, at: int) -> str:
        return f"{self.place(at)} {FORCE}"

    def units_by_name(self, empire: str) -> dict[str, list[Vessel]]:
        units: dict[str, list[Vessel]] = {}
        for ship in self.ships(empire):
            units.setdefault(self.force_name(ship.at), []).append(ship)
        return units | {ship.name: [ship] for ship in self.ships(empire)}

    def may_leave(self, empire: str, at: int) -> bool:
        """The first turn is spent fighting for the starting system."""
        power = self.state.powers[empire]
        return at != power.home or bool(power.visited)

    def may_build_yard(self, empire: str, at: int) -> bool:
        space, enough = self.state.spaces[at], len(self.ships(empire, at)) >= self.table.yard_builders
        return space.holder == empire and enough and not (space.site or self.has_yard(at))

    def is_at_work(self, empire: str, at: int) -> bool:
        """On a yard, or in one."""
        site = self.state.spaces[at].site
        return bool(site and site.owner == empire) or any(each.work is not None for each in self.yards(empire, at))

    def to_repair(self, empire: str, at: int) -> list[Vessel]:
        """Those that need an order for it: a yard repairs ships without one."""
        ships = [] if self.yards(empire, at) else self.ships(empire, at)
        return [each for each in ships if each.damage and each.work is None]

    def soundest(self, ships: Iterable[Vessel]) -> list[Vessel]:
        return sorted(ships, key=lambda each: (-self.combat.strength([each]), -each.left))

    def line_of_battle(self, empire: str, at: int) -> list[Vessel]:
        """Reserves only bring a fleet up to strength. Ships that fell back this turn have done their fighting."""
        fresh = (each for each in self.ships(empire, at) if not each.retreated)
        return [*self.soundest(fresh)[: self.table.fleet], *self.yards(empire, at)]

    def name_is_taken(self, name: str) -> bool:
        forces = (self.force_name(at) for at in range(len(self.state.spaces)))
        return fold(name) in map(fold, (*(each.name for each in self.state.ships.values()), *forces))

    def new_vessel(self, ship_id: str, empire: str, kind: str, at: int, name: str | None = None) -> Vessel:
        """It is not yet in play. Without a name it is numbered."""
        power = self.state.powers[empire]
        while name is None:
            power.numbered += 1
            numbered = f"{empire.split()[0][:20]} {kind} {power.numbered}"
            name = None if self.name_is_taken(numbered) else numbered
        return Vessel(**vars(self.combat.new_ship(ship_id, name, empire, kind)), at=at)

    def launch(self, ship_id: str, empire: str, kind: str, at: int, name: str | None = None) -> Vessel:
        """A new vessel in play. A yard takes the place of any unfinished one, and sets to work."""
        vessel = self.state.ships[ship_id] = self.new_vessel(ship_id, empire, kind, at, name)
        if kind == self.table.yard:
            vessel.work, self.state.spaces[at].site = 0, None
        return vessel

    def tell(self, ctx: Context, side: str, at: int, text: str, kind: News, **about: Unpack[About]) -> None:
        """News of a side at a place, for it alone."""
        about["empire"], about["place"] = side, self.place(at)
        ctx.tell(text, side, kind, **about)

    # Standing

    def disadvantage(self, empire: str) -> int:
        """How much smaller the random fleets that it meets are."""
        power = self.state.powers[empire]
        prizes = power.freighters_taken // self.table.captures_to_count
        return max(0, power.convoys_stopped + (prizes if self.settings.captured_freighters == "reward" else -prizes))

    def score(self, empire: str) -> int:
        ships, table = len(self.ships(empire)), self.table
        return min(len(self.yards(empire)), table.scoring_yards) + min(ships, table.fleet + table.scoring_reserves)
