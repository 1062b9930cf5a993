"""Fighting by hand: the decision of what one ship does with its roll."""

from collections.abc import Sequence
from copy import deepcopy
from dataclasses import replace
from typing import Annotated, Any

from pydantic import Field

from fleetthrust.core.engine.context import Context
from fleetthrust.core.forms.base import AnyCase, Count, Form, Name
from fleetthrust.core.problems import Problems
from fleetthrust.core.ruleset import Ask, Choice, Orders, OrdersForm, Phrase, Review, View
from fleetthrust.rulesets.simple_combat.combat.dice import SimpleCombat, allocate
from fleetthrust.rulesets.simple_combat.combat.tactics import hopeless
from fleetthrust.rulesets.simple_combat.reports import situation
from fleetthrust.rulesets.simple_combat.state import Allocation, AnyTheatre, Fight, Mode, Ship

ALLOCATE = "allocate"
WAYS: dict[Mode, str] = {"automatic": "automatically", "by-hand": "by hand", "table": "at the table"}


class CombatOrders(OrdersForm):
    """The standing order of every campaign that uses Simple Combat."""

    combat: Annotated[Mode, AnyCase] | None = Field(
        None, description="How you fight from now on: automatic, by-hand (ship by ship), or table (left pending)."
    )


class Attack(Form):
    """Aims points at an enemy ship. Without `points` it gets all that are not used otherwise."""

    target: Name
    points: Count | None = None


class Lend(Form):
    """Gives points to the defence of another of your ships."""

    to: Name
    points: Count


class Allocate(OrdersForm):
    """One ship's points. Those left over defend it. If none is placed, the automatic rule places them all."""

    attack: list[Attack] = Field(default_factory=list)
    defend: Count | None = Field(None, description="Points for its own defence, which also gets any left over.")
    lend: list[Lend] = Field(default_factory=list)
    board: Name | None = Field(None, description="Lowers its shields to board this ship when the volley ends.")
    next: Name | None = Field(None, description="Which of your ships rolls next.")
    leave: bool = Field(False, description="Your side leaves when this volley ends.")
    automatic: bool = Field(False, description="The automatic rule plays the rest of this fight for you.")


def combat_choice() -> Choice:
    about = "Choose how you fight from now on: automatic, by-hand or table."
    return Choice("combat", about, "by-hand", {"combat": ["automatic", "by-hand", "table"]})


def carry_out(combat: SimpleCombat, fight: Fight, orders: Allocate, problems: Problems, ctx: Context) -> None:
    """Changes nothing if there is a problem."""
    ship = fight.roller
    enemies = {each.name: each for each in fight.afloat(fight.enemy_of(ship.owner))}
    friends = {each.name: each for each in fight.afloat(ship.owner)}
    placed = orders.attack or orders.lend or orders.defend is not None
    allocation = _placed(fight, orders, enemies, friends, problems) if placed else combat.automatic(fight, ship)
    if orders.board and (target := problems.at("board").find(orders.board, enemies, "enemy ship in this fight")):
        allocation.board = target.id
        if not fight.capture:
            problems.at("board").add("Ships cannot be captured in this fight.")
        elif not ship.parties:
            problems.at("board").add(f"{ship.name} has no boarding parties left.")
        elif target.damage < combat.shields(target):
            problems.at("board").add(
                f"{target.name} has {target.damage} damage, and needs {combat.shields(target)} to be boarded."
            )
    following = problems.at("next").find(orders.next, friends, "ship of yours in this fight") if orders.next else None
    if problems:
        return
    allocate(fight, allocation, ctx)
    if following:
        first = next(index for index, each in enumerate(fight.ships) if each.owner == ship.owner)
        fight.ships.insert(first, fight.ships.pop(fight.ships.index(following)))
    if orders.leave and ship.owner not in fight.leaving:
        fight.leaving.append(ship.owner)
    if orders.automatic:
        fight.by_hand.remove(ship.owner)


def _placed(
    fight: Fight, orders: Allocate, enemies: dict[str, Ship], friends: dict[str, Ship], problems: Problems
) -> Allocation:
    ship = fight.roller
    allocation = Allocation(ship.id, {}, {ship.id: orders.defend or 0})
    used = (orders.defend or 0) + sum(each.points or 0 for each in orders.attack) + sum(e.points for e in orders.lend)
    spare = fight.points - used
    if spare < 0:
        problems.add(f"{ship.name} rolled {fight.points} points, and these orders use {used}.")
    if sum(each.points is None for each in orders.attack) > 1:
        problems.at("attack").add("Only one attack can take the points left over. Give the others their points.")
    for attack, place in problems.each("attack", orders.attack):
        points, spare = (spare, 0) if attack.points is None else (attack.points, spare)
        if target := place.at("target").find(attack.target, enemies, "enemy ship in this fight"):
            allocation.attack[target.id] = allocation.attack.get(target.id, 0) + points
    for lend, place in problems.each("lend", orders.lend):
        if friend := place.at("to").find(lend.to, friends, "ship of yours in this fight"):
            allocation.defence[friend.id] = allocation.defence.get(friend.id, 0) + lend.points
    allocation.defence[ship.id] += spare
    return allocation


def check(combat: SimpleCombat, fight: Fight, orders: Allocate) -> Review:
    review, trial, ctx = Review(), deepcopy(fight), Context.on_trial(fight.turn, {})
    ship = trial.roller
    carry_out(combat, trial, orders, Problems(review.problems), ctx)
    review.effects += ctx.heard_by(ship.owner)
    if review.problems:
        return review
    if orders.leave:
        review.effects.append(f"{ship.owner} leaves when this volley ends.")
    if orders.automatic:
        review.effects.append("The automatic rule plays the rest of this fight.")
    hurt = max(0, trial.attack_on(ship) - trial.defence_of(ship)) + (combat.table.shields if orders.board else 0)
    if hurt >= ship.left:
        review.warnings.append(f"As things stand, {ship.name} is destroyed when this volley ends.")
    return review


def automatic_orders(combat: SimpleCombat, fight: Fight) -> dict[str, Any]:
    ship = fight.roller
    made = combat.automatic(fight, ship)
    orders: dict[str, Any] = {
        "attack": [{"target": fight.ship(to).name, "points": points} for to, points in made.attack.items()],
        "lend": [{"to": fight.ship(to).name, "points": points} for to, points in made.defence.items() if to != ship.id],
        "board": made.board and fight.ship(made.board).name,
    }
    if fight.skilled and len(fight.yet_to_roll(ship.owner)) == 1:
        orders["leave"] = hopeless(combat, replace(fight, allocations=[*fight.allocations, made]), ship.owner)
    return {"defend": made.defence.get(ship.id, 0)} | {key: given for key, given in orders.items() if given}


class AllocatingOrders(Orders[AnyTheatre]):
    """A campaign adds the orders that open its turn."""

    phrases: Sequence[Phrase] = (
        Phrase("attack", "attack {target} with {points}"),
        Phrase("attack", "attack {target}"),
        Phrase("attack", "{points} at {target}"),
        Phrase("defend", "defend {defend}"),
        Phrase("lend", "lend {points} to {to}"),
        Phrase("board", "board {board}"),
        Phrase("next", "next {next}"),
        Phrase("leave", "leave"),
        Phrase("automatic", "automatic"),
        Phrase("combat", "fight {combat}"),
    )

    def choices(self, view: View[AnyTheatre], ask: Ask) -> list[Choice]:
        combat, fight = self.rules.simple_combat, view.state.fight_in_hand
        ship, half = fight.roller, fight.points // 2
        enemies = fight.afloat(fight.enemy_of(ship.owner))
        consorts = [each for each in fight.afloat(ship.owner) if each is not ship]
        targets = "; ".join(f"{each.name} {each.track}, defence {fight.defence_of(each)}" for each in enemies)
        attack = {"target": enemies[0].name, "points": half}
        found = [
            Choice("attack", f"{situation(fight)} Targets: {targets}.", attack, {"target": [s.name for s in enemies]}),
            Choice("defend", f"Defend {ship.name}.", fight.points - half),
        ]
        if friends := [each.name for each in consorts]:
            aimed = "; ".join(
                f"{s.name} {s.track}, attack {fight.attack_on(s)}, defence {fight.defence_of(s)}" for s in consorts
            )
            found.append(Choice("lend", f"Lend defence: {aimed}.", {"to": friends[0], "points": half}, {"to": friends}))
            found.append(Choice("next", "Choose the ship that rolls next.", friends[0], {"next": friends}))
        if prizes := [each.name for each in combat.boardable(fight, ship)]:
            about = f"Board, counting {combat.table.shields} more damage for this volley."
            found.append(Choice("board", about, prizes[0], {"board": prizes}))
        return [
            *found,
            Choice("leave", "Leave when this volley ends.", True),
            Choice("automatic", "Leave the rest of this fight to the automatic rule.", True),
        ]

    def check(self, view: View[AnyTheatre], ask: Ask, orders: Any) -> Review:
        return check(self.rules.simple_combat, view.state.fight_in_hand, orders)

    def unit_names(self, view: View[AnyTheatre]) -> list[str]:
        return [ship.name for fight in view.state.fights.values() for ship in fight.ships if ship.owner == view.viewer]

    def other_names(self, view: View[AnyTheatre]) -> list[str]:
        return [ship.name for fight in view.state.fights.values() for ship in fight.ships if ship.owner != view.viewer]
