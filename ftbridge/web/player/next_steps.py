"""What a player should do next, the most pressing first."""

from collections.abc import Iterator
from dataclasses import dataclass

from flask import url_for

from fleetthrust.core.output.wording import listed
from fleetthrust.core.ruleset import ORDERS, Ask
from fleetthrust.story.battles import capitalised
from ftbridge.campaign import Campaign
from ftbridge.commands.claims import open_claims
from ftbridge.commands.sent_results import Claim
from ftbridge.drafts.unsent import open_asks, order_list
from ftbridge.web.page_words import battle_names
from ftbridge.web.player.battles import Fixture, fixtures
from ftbridge.web.player.showing import for_whom


@dataclass(frozen=True)
class Step:
    title: str
    words: str
    button: str
    link: str
    owed: bool  # the campaign waits for it
    orders_due: bool = False


def next_steps(now: Campaign, empire: str) -> list[Step]:
    asks = open_asks(now, empire)
    steps = [
        *(_confirming(each, empire) for each in open_claims(now.folder, empire, now)),
        *(_ordering(now, ask, several=len(asks) > 1) for ask in asks),
        *_fighting(fixtures(now, empire), empire),
    ]
    return sorted(steps, key=lambda each: not each.owed)


def _ordering(now: Campaign, ask: Ask, several: bool) -> Step:
    orders, link = order_list(now, ask), url_for("orders.page", ask=ask.name if several else None, **for_whom())
    if orders.unsent:
        words = "Your list has changes that are not sent yet. They count only once you send them."
        return Step("Send your orders", words, "Look them over", link, True, orders_due=True)
    if orders.handed_in:
        return Step("Your orders are in", "You may change them until the turn is run.", "Change orders", link, False)
    if ask.name != ORDERS:
        return Step("Make a decision", f"The turn waits for {now.awaited(ask)}.", "Decide", link, True, orders_due=True)
    words = "Tap a force or a world to see what it can do. Press Send when you are done."
    return Step("Give your orders", words, "Give orders", link, True, orders_due=True)


def _confirming(claim: Claim, empire: str) -> Step:
    name, link = battle_names(empire).get(claim.battle, "the battle"), url_for("results.entry", battle_id=claim.battle)
    if claim.outdated:
        words = f"{capitalised(claim.what_changed)} have changed since it was sent."
        return Step(f"Mark {name} afresh", words, "Enter the result", link, True)
    if claim.disputes:
        words = " ".join(f"{who} says: {why}" for who, why in claim.disputes.items())
        return Step(f"The result of {name} is disputed", words, "See the result", link, empire not in claim.disputes)
    if empire in claim.waits_for:
        words = f"It was sent by {claim.sender}. Check it against your own sheets."
        return Step(f"Confirm the result of {name}", words, "Check the result", link, True)
    words = f"It waits for {listed([*claim.waits_for, 'the referee'], 'or')} to confirm it."
    return Step(f"The result of {name} is sent", words, "See the result", link, False)


def _fighting(own: list[Fixture], empire: str) -> Iterator[Step]:
    for each in (each for each in own if not (each.claim or each.battle.provisional)):
        battle, is_side_game = each.battle, each.battle.side_game
        enemies = listed(name for side in battle.sides if empire not in side.empires for name in side.empires)
        title = "Play a side game, if you like" if is_side_game else f"Fight {battle_names(empire)[battle.id]}"
        words = f"{each.scenario}, against {enemies}."
        words += f" Dice settle it at the end of {each.deadline}." * bool(each.deadline)
        link = url_for("player.battles", _anchor=battle.id, **for_whom())
        yield Step(title, words, "See the game" if is_side_game else "See the battle", link, not is_side_game)
