"""The actions of an empire's card that read the same in every game on this economy.

`when` says when an order for the monthly week is carried out, as in "this week" or "in week 5". `money` is what can be
spent on it. A pick may come back with no options, so pass what these give through `offered`.
"""

from collections.abc import Iterator, Mapping

from fleetthrust.core.output.cards import Action, Option, Pick, options_of
from fleetthrust.core.output.wording import listed
from fleetthrust.economy import policies, research
from fleetthrust.economy.polity import POLICY_NAMES, Policy, Terms
from fleetthrust.economy.ruler import Ruler
from fleetthrust.economy.spies import EspionageTable

DIPLOMACY, GOVERNMENT, SPIES, MONEY = "Diplomacy", "Government", "Spies", "Money"
MOST_DICE = 20
_STANDING: dict[Terms, str] = {"war": "at war", "peace": "at peace", "alliance": "allied"}
_TERMS = [
    Option("peace", "Peace", "you do not fight each other, if they offer it too"),
    Option("alliance", "Alliance", "you fight side by side, if they offer it too"),
    Option("war", "War", "ends any treaty, and takes back your offer"),
]
_POLITICS: dict[Policy, str] = {"squeeze": "more unrest", "bread-and-circuses": "less unrest"}


def treaty(terms: Mapping[str, Terms], offers: Mapping[str, Terms]) -> Action:
    """`terms` has each empire that may be dealt with, and `offers` what any of them offers."""
    empires = [
        Option(name, note=_STANDING[now] + (f", and offers {offers[name]}" if offers.get(name, now) != now else ""))
        for name, now in terms.items()
    ]
    picks = [Pick("with", "To", "one", empires), Pick("terms", "Terms", "one", _TERMS, default="peace")]
    return Action("treaty", "Offer terms", {}, picks, "Your offer stands until you change it.")


def policy(ruler: Ruler, when: str, money: int | None) -> Iterator[Action]:
    """`money` is None if the fee is not due yet."""
    tables = ruler.tables.policies
    fees = {each: policies.fee(ruler, each).amount for each in POLICY_NAMES if each != ruler.polity.policy}
    terms = {
        each: f"{tables.of(each).income_percent}% of normal income" + (f", for a fee of {fee:,}" if fee else "")
        for each, fee in fees.items()
        if money is None or fee <= money
    }
    options = [
        Option(each, POLICY_NAMES[each].capitalize(), ", ".join(filter(None, (words, _POLITICS.get(each)))))
        for each, words in terms.items()
        if each != "war"
    ]
    starts = f"It is declared {when}, and shows in the next month's income."
    yield Action("policy", "Change policy", {}, [Pick("declare", "Policy", "one", options)], starts, GOVERNMENT)
    if "war" in terms or ruler.polity.policy == "war":
        enemies = options_of(each for each in policies.enemies_for(ruler) if each != ruler.polity.enemy)
        help = f"It brings {terms.get('war', 'no more income')}, but costs full upkeep and stirs unrest. {starts}"
        pick = Pick("enemy", "Against", "one", enemies, help="Any treaty with them ends.")
        yield Action("policy", "Mobilise for war", {"declare": "war"}, [pick], help, GOVERNMENT)


def research_actions(ruler: Ruler, when: str, money: int | None) -> Iterator[Action]:
    """`money` is None if the dice are not paid for yet."""
    prices = {dice: research.dice_price(ruler, dice).amount for dice in range(1, MOST_DICE + 1)}
    if able := [dice for dice, price in prices.items() if money is None or price <= money]:
        costs = listed(f"{dice} for {prices[dice]:,}" for dice in able[:3])
        picks = [
            Pick("dice", "Dice", "number", default=1, least=1, most=able[-1], help=f"You can buy {costs}."),
            Pick("repeat", "Do this every month", "tick", required=False),
        ]
        if friends := _friends(ruler):
            team = options_of(sorted([ruler.name, *friends]))
            help = "To pool your dice, tick yourself and your partners. They must tick the same empires."
            picks.append(Pick("team", "Team", "several", team, required=False, rare=True, help=help))
        help = (
            f"The dice are bought and rolled {when}. At {ruler.tables.research.total} pips you reach tech level "
            f"{ruler.empire.tech + 1}, which raises your income. You have {ruler.polity.research}."
        )
        yield Action("research", "Research", {}, picks, help)
    if programme := ruler.plans.programme:
        yield Action("research", "Stop research", {"dice": 0}, [], f"Calls off {programme}.", GOVERNMENT)


def gifts(ruler: Ruler, money: int) -> Iterator[Action]:
    friends, plans = _friends(ruler), ruler.plans
    picks = [
        Pick("to", "To", "one", options_of(friends)),
        Pick("money", "Money", "number", default=min(50, money), most=money),
        Pick("tech", "Give your technology too", "tick", required=False, default=not money),
    ]
    yield Action("gift", "Offer a gift", {}, picks, "Nothing is paid until they accept it.", DIPLOMACY)
    made = [Option(name, note=str(plans.gifts[name])) for name in friends if name in plans.gifts]
    yield Action("gift", "Take back a gift", {}, [Pick("to", "Offered to", "one", made)], group=DIPLOMACY)
    offers = [
        Option(name, note=f"offers {plans.offered[name]}" if name in plans.offered else "no offer so far")
        for name in sorted(friends, key=lambda name: name not in plans.offered)
    ]
    help, waiting = "Takes what they have offered, or offer this week.", any(name in plans.offered for name in friends)
    yield Action(
        "accept", "Accept a gift", {}, [Pick("from", "From", "one", offers)], help, "" if waiting else DIPLOMACY
    )


def spy_dice(table: EspionageTable, money: int | None, usual: int = 3) -> Pick | None:
    """None if not one can be paid for."""
    most = MOST_DICE if money is None or not table.die_cost else min(MOST_DICE, money // table.die_cost)
    adds = f"adds about {table.die_sides // 2}% to the chance, up to {table.best_chance}%"
    help = f"Each costs {table.die_cost:,} and {adds}."
    return Pick("dice", "Dice", "number", default=min(usual, most), least=1, most=most, help=help) if most else None


def spy(ruler: Ruler, table: EspionageTable, when: str, money: int | None) -> Iterator[Action]:
    if dice := spy_dice(table, money):
        help = f"They go {when}, and may bring back a secret. You may make one attempt on an empire a month."
        yield Action("spy", "Send spies", {}, [Pick("on", "To", "one", options_of(ruler.rivals())), dice], help, SPIES)


def stockpile(when: str, money: int | None, *, locked: bool) -> Action:
    piles = [Option("construction", "Construction"), Option("repair", "Repair")]
    picks = [
        Pick("to", "Stockpile", "one", piles, default="construction"),
        Pick("amount", "Amount", "number", default=100 if money is None else min(100, money), most=money),
        Pick("monthly", "Do this every month", "tick", required=False, help="An amount of 0 stops it."),
    ]
    use = "Building and repairs are paid only from these." if locked else "Building and repairs draw on these first."
    return Action("stockpile", "Fill a stockpile", {}, picks, f"{use} The money moves {when}, for good.", MONEY)


def _friends(ruler: Ruler) -> list[str]:
    return [name for name in ruler.rivals() if name != ruler.polity.enemy]
