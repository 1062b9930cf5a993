"""The monthly political roll, and what comes of it."""

from dataclasses import asdict
from functools import partial
from math import floor
from typing import Any, Protocol

from fleetthrust.core.engine.context import Context
from fleetthrust.core.output.events import News, Weight
from fleetthrust.economy import policies, research
from fleetthrust.economy.polity import Polity, PolitySettings
from fleetthrust.economy.prices import percent
from fleetthrust.economy.ruler import Ruler
from fleetthrust.economy.tables.polity import PolityTables

RESULT_NAMES = {
    "surge": "an economic surge, for this month",
    "fortune": "good fortune",
    "quiet": "a quiet month",
    "pirates": "pirates",
    "recession": "a slump",
    "exhaustion": "war exhaustion",
    "separation": "a separation",
    "coup": "a coup",
}


class Unrest(Protocol):
    """The results that need a map and units. A rule set's `unrest` module is one."""

    def raise_pirates(self, war: Any, empire: Any, ctx: Context) -> None: ...

    def separate(self, war: Any, empire: Any, ctx: Context) -> bool:
        """False if no colony is free to."""

    def coup(self, war: Any, empire: Any, ctx: Context) -> bool:
        """False if no admiral is free to rebel."""


def open_month(ruler: Ruler, unrest: Unrest, ctx: Context) -> None:
    if ctx.turn > 1:
        policies.pass_month(ruler, ctx)
    if ruler.settings.politics and (ctx.turn > 1 or ruler.settings.opening_politics):
        take_roll(ruler, unrest, ctx.dice.rolls(f"politics/{ruler.name}", 2), ctx)


def take_roll(ruler: Ruler, unrest: Unrest, dice: list[int], ctx: Context) -> None:
    name, polity, tables = ruler.name, ruler.polity, ruler.tables
    tell = partial(ctx.tell, to=name, kind=News.POLITICS, empire=name)
    roll, was = sum(dice) + polity.modifier, polity.economy
    result = result_of(roll, polity, ruler.settings, tables)
    working = " + ".join(map(str, dice)) + (f" + modifier {polity.modifier}" if polity.modifier else "")
    weight = Weight.NOTABLE if result == "surge" else Weight.DETAIL  # the others have news of their own
    tell(f"Politics: {name} rolls {working} = {roll}, {RESULT_NAMES[result]}.", weight=weight)
    if recover(roll, polity, ruler.settings, tables):
        now = "eases to a recession" if polity.economy == "recession" else "is over"
        tell(f"The {'exhaustion' if was == 'exhausted' else was} of {name} {now}.")
    if result == "coup" and not unrest.coup(ruler.war, ruler.empire, ctx):
        tell(f"{name} has no admiral free to rebel, so it counts as a separation.", weight=Weight.DETAIL)
        result = "separation"
    if result == "separation" and not unrest.separate(ruler.war, ruler.empire, ctx):
        tell(f"{name} has no colony free to separate, so it counts as a slump.", weight=Weight.DETAIL)
        result = "recession"
    match result:
        case "surge":
            polity.surge = True
        case "fortune":
            _fortune(ruler, ctx)
        case "pirates":
            unrest.raise_pirates(ruler.war, ruler.empire, ctx)
        case "recession" if polity.economy in ("normal", "recession"):
            polity.economy = "recession" if polity.economy == "normal" else "depression"
            tell(f"{name} falls into {polity.economy}.")
        case "recession":
            tell(f"The economy of {name} can sink no further.")
        case "exhaustion":
            polity.economy, rates = "exhausted", tables.politics
            until = f"its modifier is 0 and it rolls under {rates.recovery_under}"
            tell(f"{name} is exhausted, and earns {rates.exhausted_percent}% of its plain income until {until}.")


def _fortune(ruler: Ruler, ctx: Context) -> None:
    name, polity, rates = ruler.name, ruler.polity, ruler.tables.politics
    die = None if polity.had_breakthrough else ctx.dice.roll(f"fortune/{name}")
    if die and die >= rates.breakthrough:
        news = f"{name} rolls {die}: the one breakthrough of its game. Its research starts afresh."
        ctx.tell(news, name, News.RESEARCH, empire=name)
        polity.had_breakthrough, polity.research = True, 0
        research.advance(ruler, ruler.empire.tech + 1, ctx.turn - 1, ctx)  # this week's launches are to come
    else:
        income = ruler.income(polity).amount
        windfall = floor(percent(income, rates.windfall_percent))
        ctx.ledger.earn(name, windfall, "windfall", f"{rates.windfall_percent}% of {income:,}")
        why = f"rolls {die}" if die else "has had its breakthrough"
        ctx.tell(f"{name} {why}: a windfall of {windfall:,}.", name, News.POLITICS, empire=name)


def result_of(roll: int, polity: Polity, settings: PolitySettings, tables: PolityTables) -> str:
    """For a modified roll: `surge`, `exhaustion`, or a key of the table of results."""
    limit = tables.politics.exhaustion
    breaking = roll == limit or (roll > limit and settings.exhaustion == "16-and-up")
    if breaking and polity.policy == "war" and polity.economy in ("recession", "depression"):
        return "exhaustion"
    return ["surge", *(name for name, least in asdict(tables.results).items() if roll >= least)][-1]


def recover(roll: int, polity: Polity, settings: PolitySettings, tables: PolityTables) -> bool:
    """Eases the economy by one step, if this modified roll does."""
    low = roll < tables.politics.recovery_under
    if polity.economy == "exhausted":
        eases = low and not polity.modifier
    else:
        eases = polity.economy != "normal" and (
            low if settings.economy == "recovers" else roll < tables.results.fortune
        )
    if eases:
        polity.economy = "recession" if polity.economy == "depression" else "normal"
    return eases
