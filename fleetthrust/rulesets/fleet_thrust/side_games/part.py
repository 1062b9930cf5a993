"""Who raids whom, the raid as the table sees it, and the winner's money."""

from collections.abc import Sequence
from dataclasses import replace
from fractions import Fraction

from fleetthrust.core.battle.model import Battle, Outcome, Side
from fleetthrust.core.battle.side_game import SideGame
from fleetthrust.core.dice import Dice
from fleetthrust.core.engine.context import Context
from fleetthrust.core.output.events import News, Weight
from fleetthrust.core.output.sections import Section
from fleetthrust.core.ruleset import SideGames
from fleetthrust.economy import prices
from fleetthrust.rulesets.fleet_thrust.combat.victory import standing_of
from fleetthrust.rulesets.fleet_thrust.economy.income import income_of
from fleetthrust.rulesets.fleet_thrust.rules import FleetThrust
from fleetthrust.rulesets.fleet_thrust.side_games.forces import equal_forces
from fleetthrust.rulesets.fleet_thrust.state import Galaxy
from fleetthrust.rulesets.fleet_thrust.war import War
from fleetthrust.scenarios.planning import make_plan
from fleetthrust.scenarios.situation import Force, Situation
from fleetthrust.scenarios.terrain.character import of_system
from fleetthrust.ships.ship import Ship, as_unit

SCENARIO = "convoy-raid"
PLACE = "the convoy route"
HOLDING = "It makes no difference in a side game, so you may mark nobody. Only the mission counts."


class FleetThrustSideGames(SideGames[Galaxy]):
    rules: FleetThrust

    def open_to(self, state: Galaxy, people: Sequence[str]) -> list[str]:
        war = self.rules.war(state)
        return [each for each in people if war.settings.side_games and war.empires[each].player]

    def may_meet(self, state: Galaxy, one: str, other: str) -> bool:
        return self.rules.war(state).opposed(one, other)

    def offer(self, state: Galaxy, game_id: str, empires: tuple[str, str], dice: Dice) -> SideGame | None:
        war = self.rules.war(state)
        raider, owner = sorted(dice.draw("raider", empires), key=lambda each: _standing(war, each))
        if (ships := equal_forces(war, (raider, owner), dice)) is None:
            return None
        stake = max(_income(war, each) for each in empires) // 10
        return SideGame(game_id, dice.turn, ships, stake, dice.roll(f"table/{raider}", 1_000_000))

    def battle(self, state: Galaxy, game: SideGame) -> Battle:
        war, (raider, owner) = self.rules.war(state), game.empires
        sides = [_side(war, game, raider, "raider"), _side(war, game, owner, "escort")]
        forces = [
            Force(sides[0], raiding=True, rewards={"plunder": f"{game.stake:,} from the treasury of {owner}"}),
            Force(sides[1], rewards={"salvage": f"{game.stake:,} for the cargo"}),
        ]
        dice = Dice(str(game.table), game.turn)
        situation = Situation(game.id, "naval", PLACE, forces, character=of_system(dice, PLACE))
        return Battle(
            id=game.id,
            kind="naval",
            turn=game.turn,
            hex="",
            place=PLACE,
            scenario="convoy raid",
            sides=sides,
            ds_per_ft=war.settings.ds_per_ft,
            briefing=[_briefing(game)],
            plan=replace(make_plan(situation, SCENARIO, war.tables.scenarios, dice), holding=HOLDING),
        )

    def reward(self, state: Galaxy, game: SideGame, outcome: Outcome, ctx: Context) -> None:
        raider, owner = game.empires
        winner = outcome.achieved[0] if len(outcome.achieved) == 1 else None
        note = f"Side game {game.id}: the raid of {raider} on a convoy of {owner}"
        if winner == raider:
            # The raider is paid in full either way, and so learns nothing of the other's treasury.
            ctx.ledger.pay(owner, min(game.stake, ctx.ledger.balance(owner)), "plunder", note)
            ctx.ledger.earn(raider, game.stake, "plunder", note)
            news = f"{raider} wins {game.id}, and takes {game.stake:,} from {owner}."
        elif winner == owner:
            ctx.ledger.earn(owner, game.stake, "salvage", note)
            news = f"{owner} wins {game.id}, and earns {game.stake:,}."
        else:
            news = f"The result of {game.id} does not mark just one mission as achieved, so nobody is paid."
        news += " No ship of the campaign is harmed."
        ctx.tell(news, game.empires, News.RAID, Weight.NOTABLE, empire=raider, other=owner, battle=game.id)


def _standing(war: War, empire: str) -> tuple[int | Fraction, ...]:
    """Under fog only colonies count, since a fleet's value is secret."""
    return standing_of(war, empire)[: 1 if war.settings.fog else None]


def _income(war: War, empire: str) -> int:
    """Under fog, as its enemy could work it out: a real figure would betray its tech level and policy."""
    if not war.settings.fog:
        return income_of(war, war.empires[empire]).amount
    size, table = standing_of(war, empire)[0], war.tables.fleet_thrust
    return prices.income(size, table.start.tech, table.income_scale, war.tables.lightyear).amount


def _side(war: War, game: SideGame, empire: str, role: str) -> Side:
    units = []
    for number, design in enumerate(game.ships[empire], 1):
        name = f"{role.title()} {number}"
        ship = Ship(f"{game.id}/{name}", name, design)
        units.append(as_unit(ship, war.designs[design], empire, f"{role.title()}s", war.tables.full_thrust))
    return Side([empire], units, role)


def _briefing(game: SideGame) -> Section:
    lines = [
        "This game is off the map. These are not ships of the campaign, so no damage lasts, and any miniature of "
        "about the right size may stand in for one.",
        f"Hand the result in before the orders of turn {game.turn + 1} are run, or the game lapses at no cost. "
        "Mark whose mission succeeded. You need not mark any damage.",
    ]
    return Section("A side game", lines)
