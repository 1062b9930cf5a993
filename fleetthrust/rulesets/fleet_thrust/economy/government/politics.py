"""The political roll, and what comes of it."""

from fleetthrust.core.engine.context import Context
from fleetthrust.economy import politics
from fleetthrust.rulesets.fleet_thrust.economy.government import unrest
from fleetthrust.rulesets.fleet_thrust.economy.government.output import income
from fleetthrust.rulesets.fleet_thrust.economy.government.policies import take_ticks
from fleetthrust.rulesets.fleet_thrust.economy.government.research import advance
from fleetthrust.rulesets.fleet_thrust.state import Empire
from fleetthrust.rulesets.fleet_thrust.war import War


def open_month(war: War, empire: Empire, ctx: Context) -> None:
    if ctx.turn > 1:
        take_ticks(empire, politics.pass_month(empire.government, war.tables.lightyear_government), ctx)
    if war.settings.politics and (ctx.turn > 1 or war.settings.opening_politics):
        take_roll(war, empire, ctx.dice.rolls(f"politics/{empire.name}", 2), ctx)


def take_roll(war: War, empire: Empire, dice: list[int], ctx: Context) -> None:
    government, tables, name = empire.government, war.tables.lightyear_government, empire.name
    roll, was = sum(dice) + government.modifier, government.economy
    result = politics.result_of(roll, government, war.settings, tables)
    ctx.tell(politics.roll_in_words(name, dice, government.modifier, result), name)
    if politics.recover(roll, government, war.settings, tables):
        now = "eases to a recession" if government.economy == "recession" else "is over"
        ctx.tell(f"The {'exhaustion' if was == 'exhausted' else was} of {name} {now}.", name)
    if result == "coup" and not unrest.coup(war, empire, ctx):
        ctx.tell(f"{name} has no admiral free to rebel, so it counts as a separation.", name)
        result = "separation"
    if result == "separation" and not unrest.separate(war, empire, ctx):
        ctx.tell(f"{name} has no colony free to separate, so it counts as a slump.", name)
        result = "recession"
    match result:
        case "surge":
            government.surge = True
        case "fortune":
            _fortune(war, empire, ctx)
        case "pirates":
            unrest.raise_pirates(war, empire, ctx)
        case "recession" if politics.slump(government):
            ctx.tell(f"{name} falls into {government.economy}.", name)
        case "recession":
            ctx.tell(f"The economy of {name} can sink no further.", name)
        case "exhaustion":
            government.economy = "exhausted"
            until = f"its modifier is 0 and it rolls under {tables.politics.recovery_under}"
            ctx.tell(f"{name} earns {tables.politics.exhausted_percent}% of its plain income until {until}.", name)


def _fortune(war: War, empire: Empire, ctx: Context) -> None:
    government, tables, name = empire.government, war.tables.lightyear_government, empire.name
    die = None if government.had_breakthrough else ctx.dice.roll(f"fortune/{name}")
    if die and die >= tables.politics.breakthrough:
        ctx.tell(f"{name} rolls {die}: the one breakthrough of its game. Its research starts afresh.", name)
        government.had_breakthrough, government.research = True, 0
        advance(empire, empire.tech + 1, ctx.turn - 1, ctx)  # this week's launches are yet to come
    else:
        windfall = politics.windfall(income(war, empire, government).amount, tables)
        ctx.ledger.earn(name, windfall.amount, "windfall", windfall.working)
        why = f"rolls {die}" if die else "has had its breakthrough"
        ctx.tell(f"{name} {why}: a windfall of {windfall.amount:,}.", name)
