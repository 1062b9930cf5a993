"""Policies, the political modifier, the monthly roll, and what they do to income."""

from dataclasses import asdict, dataclass, replace
from fractions import Fraction
from math import ceil, floor

from fleetthrust.core.output.wording import counted
from fleetthrust.economy.polity import Policy, Polity, PolitySettings
from fleetthrust.economy.polity_tables import PolityTables
from fleetthrust.economy.prices import Factor, Sum, percent, trimmed

POLICY_NAMES: dict[Policy, str] = {
    "none": "no policy",
    "war": "war",
    "squeeze": "the squeeze",
    "bread-and-circuses": "bread and circuses",
}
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


@dataclass(frozen=True)
class Tick:
    """A change that has been made to the modifier. The one to morale is for the caller to make."""

    why: str
    modifier: int
    morale: int = 0


def factors(polity: Polity, tables: PolityTables) -> list[Factor]:
    """What multiplies this month's income."""
    rates = tables.politics
    if polity.economy == "exhausted":
        return [("exhaustion", rates.exhausted_percent)]
    slumps = {"recession": rates.recession_percent, "depression": rates.depression_percent}
    found = [
        (POLICY_NAMES[polity.in_force], tables.policies.of(polity.in_force).income_percent),
        (polity.economy, slumps.get(polity.economy, 100)),
        ("surge", rates.surge_percent if polity.surge else 100),
    ]
    return [(name, rate) for name, rate in found if rate != 100]


def next_month(polity: Polity) -> Polity:
    """As it will stand if the roll changes nothing."""
    return replace(polity, in_force=polity.policy, surge=False)


def policy_fee(policy: Policy, output: Fraction, tables: PolityTables) -> Sum:
    """`output` is this month's, figured without any policy."""
    rate = tables.policies.of(policy).fee_percent
    return Sum(ceil(trimmed(percent(output, rate))), f"{POLICY_NAMES[policy]}: {rate}% of {float(output):,.1f}")


def windfall(income: int, tables: PolityTables) -> Sum:
    rate = tables.politics.windfall_percent
    return Sum(floor(percent(income, rate)), f"{rate}% of {income:,}")


def declare(polity: Polity, policy: Policy, tables: PolityTables) -> list[Tick]:
    """A new policy ticks at once, though it shows in income only next month."""
    polity.policy, polity.months, table = policy, 0, tables.policies.of(policy)
    if policy != "war":
        polity.enemy = None
    return [] if policy == "none" else _tick(polity, f"declaring {POLICY_NAMES[policy]}", table.modifier, table.morale)


def pass_month(polity: Polity, tables: PolityTables) -> list[Tick]:
    table, ticks = tables.policies.of(polity.policy), []
    polity.months += 1
    if polity.months % table.months == 0:
        why = f"{counted(polity.months, 'month')} of {POLICY_NAMES[polity.policy]}"
        ticks += _tick(polity, why, table.modifier, table.morale)
    if polity.policy == "war" and not polity.fought:
        ticks += _tick(polity, "a month at war without a battle", tables.politics.idle_war)
    polity.in_force, polity.surge, polity.fought = polity.policy, False, False
    return ticks


def _tick(polity: Polity, why: str, modifier: int, morale: int = 0) -> list[Tick]:
    change = max(modifier, -polity.modifier)
    polity.modifier += change
    return [Tick(why, change, morale)] if change or morale else []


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


def slump(polity: Polity) -> bool:
    """False if things are as bad as a slump can make them."""
    if polity.economy not in ("normal", "recession"):
        return False
    polity.economy = "recession" if polity.economy == "normal" else "depression"
    return True


def roll_in_words(empire: str, dice: list[int], modifier: int, result: str) -> str:
    working = " + ".join(map(str, dice)) + (f" + modifier {modifier}" if modifier else "")
    return f"Politics: {empire} rolls {working} = {sum(dice) + modifier}, {RESULT_NAMES[result]}."
