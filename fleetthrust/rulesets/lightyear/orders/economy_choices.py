"""The economic orders that an empire could give this week."""

from collections.abc import Iterator
from typing import Any

from fleetthrust.core.forms.names import unused
from fleetthrust.core.ledger import Balances, Ledger
from fleetthrust.core.ruleset import Choice
from fleetthrust.economy import policies, prices, research
from fleetthrust.economy.polity import POLICY_NAMES
from fleetthrust.economy.stockpiles import CONSTRUCTION, REPAIR, Stockpile
from fleetthrust.rulesets.lightyear.economy import building, officers, repairs
from fleetthrust.rulesets.lightyear.economy.ruler import LightYearRuler
from fleetthrust.rulesets.lightyear.orders import openings
from fleetthrust.rulesets.lightyear.state import DEVICES, Empire
from fleetthrust.rulesets.lightyear.war import War

Example = dict[str, Any]


def choices(war: War, empire: str, turn: int, balances: Balances) -> list[Choice]:
    own, money = war.state.empires[empire], Ledger(balances, turn).balance(empire)
    if not own.player:
        return []
    monthly = _monthly(war, own, money) if war.month_starts(turn) else ()
    return [each for each in (*monthly, *_works(war, own, turn, balances), *_others(war, own)) if each]


def _choice(order: str, about: str, examples: list[Example], **options: list[str]) -> Choice | None:
    """Every name that some example uses is an option."""
    if not examples:
        return None
    names = [key for key, value in examples[0].items() if isinstance(value, str)]
    return Choice(
        order, about, examples[0], {key: list(dict.fromkeys(each[key] for each in examples)) for key in names} | options
    )


def _monthly(war: War, own: Empire, money: int) -> Iterator[Choice | None]:
    ruler = LightYearRuler(war, own)
    rivals, idle, fee = war.rivals(own.name), openings.idle(war, own), policies.fee(ruler, "war").amount
    about = f"Fill a stockpile from the treasury, which holds {money:,}"
    yield _choice(
        "stockpile", about, [{"to": purse, "amount": money // 2, "monthly": False} for purse in (CONSTRUCTION, REPAIR)]
    )
    declarations: list[Example] = [{"declare": each} for each in POLICY_NAMES]
    yield _choice(
        "policy",
        f"Declare a policy; war or the squeeze costs {fee:,}",
        declarations,
        enemy=policies.enemies_for(ruler),
    )
    if (die := research.dice_price(ruler, 1).amount) <= money:
        yield _choice(
            "research",
            f"Buy research dice; the first costs {die:,}",
            [{"dice": 1, "repeat": False}],
            team=[own.name, *rivals],
        )
    if own.polity.learned and money:
        owed = research.fee_owed(ruler)
        yield _choice(
            "adopt", f"Pay the {owed:,} owed for tech level {own.polity.learned}", [{"pay": max(1, min(owed, money))}]
        )
    if (die := war.tables.lightyear_intelligence.espionage.die_cost) <= money:
        yield _choice("spy", f"Spy on an empire, at {die} a die", [{"on": name, "dice": 1} for name in rivals])
        marks = [(name, each.name) for name in rivals for each in war.units_of(name, "base")]
        marks += [(name, each.name) for name in rivals for each in war.forces_of(name)]
        missions: list[Example] = [{"on": name, "unit": unit, "dice": 1, "harm": "endurance"} for name, unit in marks]
        yield _choice(
            "sabotage", f"Sabotage a base or task force, at {die} a die", missions, harm=["endurance", "device"]
        )
    scrap = sorted((each for each in idle if openings.may_scrap(war, each)), key=lambda each: each.kind == "base")
    yield _choice("scrap", "Break up a unit, for half its cost", [{"unit": each.name} for each in scrap])
    stored = [each for each in idle if openings.may_mothball(war, each)]
    stored = [each for each in stored if prices.upkeep(each.design.cost, war.tables.lightyear, in_full=True) <= money]
    yield _choice("mothball", "Store a ship, for a month's full maintenance", [{"unit": each.name} for each in stored])


def _works(war: War, own: Empire, turn: int, balances: Balances) -> Iterator[Choice | None]:
    designs, idle, slips = openings.buildable(war, own), openings.idle(war, own), [each.slip for each in own.projects]
    named = [each.name for each in designs]
    funds = Stockpile(Ledger(balances, turn), own.name, CONSTRUCTION, war.settings.budget_lock).available
    designs = [each for each in designs if building.fee_owed(war, own, each) <= funds]
    name = unused("New Class", own.designs, bare=True)
    example = {"name": name, "kind": "ship", "attack": 3, "defence": 2, "endurance": 3, "movement": 6, "range": 12}
    yield Choice("design", "Draw up a class", example, {"kind": ["ship", "base", "grunt"], "devices": list(DEVICES)})
    new = [each for each in designs if "imperial-capital" not in each.devices]
    builds: list[Example] = [
        {"design": each.name, "at": at, "count": 1} for each in new for at in openings.sites(war, own, each)
    ]
    yield _choice("build", "Order a unit, paid from the construction stockpile", builds, design=named)
    yield _choice(
        "pay",
        "Set the most to pay a week for a unit on order",
        [{"unit": each.name, "most": each.owed} for each in slips if each.owed],
    )
    early = [each.slip for each in own.projects if openings.may_launch(war, each)]
    yield _choice("launch", "Launch a half-paid ship or base now", [{"unit": each.name} for each in early])
    yield _choice(
        "abandon",
        "Give up a work, for half of what was paid",
        [{"work": each} for each in (*(slip.name for slip in slips), *own.plans.settling)],
    )
    upgrades: list[Example] = [
        {"unit": unit.name, "design": design.name}
        for design in designs
        for unit in idle
        if openings.may_upgrade(war, own, unit, design)
    ]
    yield _choice("upgrade", "Rebuild a unit as a design of the same endurance", upgrades, design=named)
    damaged = [each for each in war.units_of(own.name) if repairs.can_mend(war, each)]
    yield _choice("repair", "Mend a unit, from the repair stockpile", [{"unit": each.name} for each in damaged])
    yield _choice(
        "wake", "Bring a ship out of mothballs", [{"unit": each.name} for each in idle if each.state == "mothballed"]
    )
    free = openings.colony_sites(war, own)
    yield _choice("colonise", "Found a colony, or add a size to one", [{"at": at} for at in free])


def _others(war: War, own: Empire) -> Iterator[Choice | None]:
    units, friends = war.units_of(own.name), [each for each in war.rivals(own.name) if each != own.polity.enemy]
    postings = [
        (officer, unit)
        for officer in own.officers
        for unit in units
        if not officers.cannot_take(war, own, officer, unit)
    ]
    yield _choice(
        "assign",
        "Give an officer a flag unit",
        [{"officer": officer.name, "to": unit.name} for officer, unit in postings],
    )
    yield _choice("pay_first", "Put a unit first for maintenance", [{"unit": each.name} for each in units])
    yield _choice("gift", "Offer money or technology", [{"to": each, "money": 0, "tech": True} for each in friends])
    yield _choice(
        "accept",
        "Accept a gift",
        [{"from": each} for each in sorted(friends, key=lambda each: each not in own.plans.offered)],
    )
