"""Plays a side: a guarded yard in each system won, new ships sent up in company, and a full fleet for the attack."""

from typing import Any

from fleetthrust.core.dice import Dice
from fleetthrust.core.engine.caretaker_draft import CaretakerDraft
from fleetthrust.core.ruleset import Ask, Caretaker, View
from fleetthrust.rulesets.simple_combat.orders import ALLOCATE, automatic_orders
from fleetthrust.rulesets.simple_combat.sector_assault.orders import TurnOrders
from fleetthrust.rulesets.simple_combat.sector_assault.state import Sector
from fleetthrust.rulesets.simple_combat.sector_assault.war import War

ENOUGH_YARDS = 4  # then a full fleet presses on
MOST_RESERVES = 4


class AssaultCaretaker(Caretaker[Sector]):
    def orders(self, view: View[Sector], ask: Ask, dice: Dice) -> dict[str, Any]:
        war, draft = self.rules.war(view.state), CaretakerDraft(TurnOrders, ask.empire)
        if ask.name == ALLOCATE:
            return automatic_orders(war.combat, view.state.fight_in_hand)
        for at in range(len(view.state.spaces)):
            if war.units(ask.empire, at) and war.may_leave(ask.empire, at):
                Station(war, ask.empire, at, draft).decide(dice)
        return draft.orders


class Station:
    """What one side has in one space."""

    def __init__(self, war: War, empire: str, at: int, draft: CaretakerDraft) -> None:
        self.war, self.empire, self.at, self.draft = war, empire, at, draft
        self.ships, self.yards, self.held = war.ships(empire, at), war.yards(empire, at), war.held(empire)
        self.home = war.state.powers[empire].home
        largest = max(0, 6 - war.disadvantage(empire))  # of the random fleets that it can meet
        self.guards = largest * 2 // 3
        self.company = min(war.table.fleet, max(war.table.yard_builders, largest + 1))

    def decide(self, dice: Dice) -> None:
        war, here = self.war, {"at": self.war.place(self.at)}
        if self._should_build():
            self.draft.add("build", here)
            if any(each.damage for each in self.ships):  # the work draws attacks anyway
                self.draft.add("repair", {"unit": war.force_name(self.at)})
            return
        # At a yard the damaged stay behind, where a turn mends them.
        kept = max(self.guards, sum(bool(each.damage) for each in self.ships)) if self.yards else 0
        going = len(self.ships) - kept
        if going > 0 and (goal := self._goal(going, dice)) != self.at:
            move = {"unit": war.force_name(self.at), "to": war.place(self._towards(goal))}
            self.draft.add("move", move | ({"count": going} if kept else {}))
        for yard in self.yards:
            too_risky = not self.ships and self.guards > 1 and len(war.ships(self.empire)) >= war.table.fleet * 2
            if too_risky != (yard.work is None):
                self.draft.add("idle" if too_risky else "resume", here)

    def _should_build(self) -> bool:
        war, table = self.war, self.war.table
        if self.at not in self.held or war.has_yard(self.at) or len(self.ships) < table.yard_builders:
            return False
        pressing_on = len(self.ships) >= table.fleet and len(war.yards(self.empire)) >= ENOUGH_YARDS
        return bool(war.state.spaces[self.at].site) or len(self.held) == len(war.systems) or not pressing_on

    def _towards(self, goal: int) -> int:
        return self.at + (1 if goal > self.at else -1)

    def _nearest(self, places: list[int]) -> int:
        """Home breaks a tie, so that neither end of the line is favoured."""
        return min(places, key=lambda each: (abs(each - self.at), abs(each - self.home)), default=self.at)

    def _goal(self, going: int, dice: Dice) -> int:
        war, table = self.war, self.war.table
        target = self._nearest([each for each in war.systems if each not in self.held])
        yards = [each.at for each in war.yards(self.empire)]
        if target != self.at and going >= self._needed(target, dice):
            return target
        if yards:
            return self.at if self.at in self.held and abs(target - self.at) <= 2 else self._nearest(yards)
        if going >= table.yard_builders:
            return self._nearest(self.held or list(war.systems))
        # Too few to build and with no yard to wait for, they join the others or else take their chance.
        stacks = {each.at for each in war.ships(self.empire)}
        if len(stacks) == 1:
            return target
        return max(stacks, key=lambda each: (len(war.ships(self.empire, each)), -abs(each - self.home)))

    def _needed(self, target: int, dice: Dice) -> int:
        """The ships that it takes to set out for this system, or to go on towards it."""
        war, fleet = self.war, self.war.table.fleet
        holder, enemy = war.state.spaces[target].holder, war.state.powers[war.enemy_of(self.empire)]
        contested = holder is not None or (enemy.player and abs(target - self.home) >= abs(target - enemy.home))
        if abs(target - self.at) > 2 or not contested:
            return self.company
        if holder is None or self.at not in war.systems:
            return fleet
        # The guards cannot be seen, so it takes reserves: how many varies, or a player could count on the day.
        return fleet + dice.roll(f"reserves/{self.home}", MOST_RESERVES + 1) - 1
