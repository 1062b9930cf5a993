"""Spies, saboteurs and the reach of sensors."""

from collections.abc import Mapping
from dataclasses import dataclass
from itertools import count
from typing import Annotated, Literal

from pydantic import Field

from fleetthrust.core.dice import Dice
from fleetthrust.core.engine.context import Context
from fleetthrust.core.forms.base import AsWhole, Count
from fleetthrust.core.output.events import News
from fleetthrust.core.table_shapes import Checked
from fleetthrust.economy.prices import Sum
from fleetthrust.economy.ruler import Ruler

Chance = Annotated[int, Field(ge=0, le=100), AsWhole]
Sides = Annotated[int, Field(ge=1, le=100), AsWhole]
Verdict = Literal["success", "unseen", "noticed"]
Secret = Literal["tech", "budget", "design", "strength", "diplomacy"]
SECRETS: dict[int, Secret] = {1: "tech", 2: "budget", 3: "design", 4: "strength", 5: "diplomacy"}  # by a d6
_ENDINGS = {"success": "succeeds", "unseen": "fails, but is not noticed", "noticed": "fails, and is noticed"}


@dataclass(frozen=True)
class EspionageTable(Checked):
    die_cost: Count
    die_sides: Sides
    sabotage_penalty: Chance
    best_chance: Chance
    blunder: Chance
    unseen_margin: Chance
    damage_sides: Sides
    most_damage_percent: Chance


@dataclass(frozen=True)
class SensorTable(Checked):
    light_years: Count
    capital_light_years: Count


@dataclass(frozen=True)
class Attempt:
    """A mission on its way back. What it can find or harm is the rule set's own."""

    spy: str
    target: str
    dice: int
    unit: str | None  # the name of what saboteurs are sent against
    purpose: str  # of its dice
    betrays_unit: bool = False  # saboteurs who are caught give away what they were sent against

    def tell(self, text: str, ctx: Context) -> None:
        ctx.tell(text, self.spy, News.SPYING, empire=self.spy, other=self.target)


def cost(dice: int, table: EspionageTable) -> Sum:
    return Sum(dice * table.die_cost, f"{dice} d{table.die_sides} x {table.die_cost}")


def chance(total: int, table: EspionageTable, *, sabotage: bool) -> int:
    """The dice bought, less the penalty for sabotage, and only then capped."""
    return max(0, min(total - table.sabotage_penalty * sabotage, table.best_chance))


def verdict(chance: int, roll: int, table: EspionageTable) -> Verdict:
    """The lowest rolls are blunders whatever the chance. A near miss goes unseen."""
    if roll <= table.blunder or roll > chance + table.unseen_margin:
        return "noticed"
    return "success" if roll <= chance else "unseen"


def in_words(target: str, unit: str | None) -> str:
    return f"sabotage of {unit} ({target})" if unit else f"espionage against {target}"


def gets_through(attempt: Attempt, table: EspionageTable, ctx: Context) -> bool:
    """Tells the sender how it went, and the target if the agents are caught."""
    spy, target, sabotage = attempt.spy, attempt.target, attempt.unit is not None
    faces = ctx.dice.rolls(f"{attempt.purpose}/chance", attempt.dice, table.die_sides)
    odds, roll = chance(sum(faces), table, sabotage=sabotage), ctx.dice.roll(f"{attempt.purpose}/attempt", 100)
    total = " + ".join(map(str, faces)) + (f" - {table.sabotage_penalty}" if sabotage else "")
    working, end = f"dice {total}, so a chance of {odds}%; d100 {roll}", verdict(odds, roll, table)
    attempt.tell(f"The {in_words(target, attempt.unit)} {_ENDINGS[end]} ({working}).", ctx)
    if end == "noticed":
        against = f" against {attempt.unit}" if sabotage and attempt.betrays_unit else ""
        news = f"{'Saboteurs' if sabotage else 'Spies'} sent{against} by {spy} have been caught."
        ctx.tell(news, target, News.SPYING, empire=spy, other=target)
    return end == "success"


def secret_found(there: Mapping[Secret, object], dice: Dice, purpose: str) -> tuple[int, Secret]:
    """The face and its result, rolling again on a 6 and on a result that `there` shows to be empty."""
    faces = (dice.roll(f"{purpose}/table/{number}") for number in count(1))
    return next((face, SECRETS[face]) for face in faces if face in SECRETS and there.get(SECRETS[face], True))


def steal_tech(
    spy: Ruler, target: Ruler, levels: Mapping[str, int], stolen: list[str], dice: Dice, purpose: str
) -> str:
    """Adds to `stolen` a device that their tech level allows, and ours does not. `levels` is by device."""
    ours, theirs, goal = spy.empire.tech, target.empire.tech, target.tables.research.total
    found = f"{target.name} is at tech level {theirs}, with research of {target.polity.research} of {goal}."
    if devices := [device for device, level in levels.items() if ours < level <= theirs and device not in stolen]:
        stolen.append(dice.draw(f"{purpose}/device", devices)[0])
        found += f" With its plans, {spy.name} can now build {stolen[-1]}."
    return found


def sabotage_loss(roll: int, full: int, left: int, table: EspionageTable) -> int:
    """At most half the unit's full endurance, and never the last of it."""
    return min(roll, full * table.most_damage_percent // 100, left - 1)


def sensor_range(tech: int, table: SensorTable, *, imperial_capital: bool) -> int:
    """In light years."""
    return tech * (table.capital_light_years if imperial_capital else table.light_years)
