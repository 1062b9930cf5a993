"""The turn, and victory at its end."""

from collections.abc import Sequence

from fleetthrust.core.engine.context import Context
from fleetthrust.core.output.events import EVERYBODY, News
from fleetthrust.core.problems import Problems
from fleetthrust.core.ruleset import Answers, Ask, Phase, Wait
from fleetthrust.rulesets.simple_combat.phases import FightingTurn
from fleetthrust.rulesets.simple_combat.sector_assault import economy
from fleetthrust.rulesets.simple_combat.sector_assault.combat import list_checks
from fleetthrust.rulesets.simple_combat.sector_assault.movement import claim_systems, move
from fleetthrust.rulesets.simple_combat.sector_assault.orders import Command
from fleetthrust.rulesets.simple_combat.sector_assault.state import Sector
from fleetthrust.rulesets.simple_combat.sector_assault.war import War


class AssaultTurn(FightingTurn[Sector]):
    def phases(self) -> Sequence[Phase[Sector]]:
        return [
            Phase("orders", lambda state, answers, ctx: Wait([Ask(name) for name in self.rules.players(state)])),
            Phase("movement", self._move),
            Phase("contact", self.fight, after_battles=True),
            Phase("work", self._work),
        ]

    def _move(self, state: Sector, answers: Answers, ctx: Context) -> None:
        war = self.rules.war(state)
        moves: dict[str, int] = {}
        for ask, orders in answers.items():
            command, problems = Command(war, ask.empire, ctx), Problems()
            command.carry_out(orders, problems)
            moves |= command.moves
            for problem in problems.found:
                command.tell(f"Not carried out: {problem.message}", News.LAPSE)
        move(war, moves)
        list_checks(war, ctx)

    def _work(self, state: Sector, answers: Answers, ctx: Context) -> None:
        war = self.rules.war(state)
        before = [space.holder for space in state.spaces]
        claim_systems(war, ctx)
        for ship in list(state.ships.values()):
            economy.repair(war, ship, ctx)
            if ship.kind == war.table.yard:
                economy.build_ship(war, ship, ctx)
        for at in war.systems:
            if state.spaces[at].holder == before[at]:
                economy.build_yard(war, at, ctx)
        for ship in state.ships.values():
            ship.came_from, ship.retreated = None, False
        state.truces = []
        _judge(war, ctx)


def _judge(war: War, ctx: Context) -> None:
    powers = war.state.powers
    if beaten := [name for name, power in powers.items() if power.player and not war.units(name)]:
        war.state.winners = [name for name in powers if name not in beaten]
        for name in beaten:
            ctx.tell(f"{name} has no ship and no yard left, and loses.", EVERYBODY, News.DEFEAT, empire=name)
        return
    for name in powers:
        if len(war.held(name)) == len(war.systems) and war.score(name) >= war.table.points_to_win:
            war.state.winners = [name]
            ctx.tell(
                f"{name} holds every system with {war.score(name)} points, and wins.",
                EVERYBODY,
                News.VICTORY,
                empire=name,
            )
