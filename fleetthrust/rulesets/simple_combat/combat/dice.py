"""Simple Combat by dice: the toss, the volleys and boarding."""

from collections.abc import Collection, Iterable, Sequence
from typing import Unpack

from fleetthrust.core.dice import Dice
from fleetthrust.core.engine.context import Context
from fleetthrust.core.forms.names import fold, unused
from fleetthrust.core.output.events import About, News
from fleetthrust.core.output.wording import counted
from fleetthrust.rulesets.simple_combat.combat.tactics import hopeless, skilled
from fleetthrust.rulesets.simple_combat.ship_classes import ShipClasses
from fleetthrust.rulesets.simple_combat.state import Allocation, Fight, Ship, Theatre


class SimpleCombat(ShipClasses):
    def begin(
        self,
        state: Theatre,
        ctx: Context,
        attackers: Sequence[Ship],
        defenders: Sequence[Ship],
        *,
        place: str,
        at: str = "",
        purpose: str = "",
        uncommanded: Collection[str] = (),
        standing_fast: Collection[str] = (),
        capture: bool = True,
        volleys: int | None = None,
    ) -> Fight:
        """It goes to the table if either commander wishes; otherwise each fights in the way that they ordered."""
        sides = [attackers[0].owner, defenders[0].owner]
        ships = [Ship(s.id, s.name, s.owner, s.kind, s.hull, s.damage, s.parties) for s in (*attackers, *defenders)]
        names: list[str] = []
        for ship in ships:  # orders and the log go by name, and two empires may use the same one
            if any(fold(ship.name) == fold(name) for name in names):
                ship.name = unused(ship.name, (each.name for each in ships), bare=True)
            names.append(ship.name)
        modes = {side: state.modes.get(side, self.settings.combat) for side in sides if side not in uncommanded}
        limit = volleys or self.table.volley_limit
        fight = Fight(ctx.new_battle_id(), ctx.turn, place, sides, ships, limit, at, purpose, capture)
        fight.at_table = "table" in modes.values()
        fight.by_hand = [side for side, mode in modes.items() if mode == "by-hand" and not fight.at_table]
        fight.standing_fast = [side for side in sides if side in standing_fast]
        if self.settings.auto_allocation == "skilled":
            fight.skilled = list(sides)
            # The largest roll last, when there is most to be seen.
            ships.sort(key=lambda each: (each.owner != sides[0], self.points(each, 1)))
        state.fights[fight.id] = fight
        forces = " vs ".join(f"{side} ({roll_call(fight.afloat(side))})" for side in sides)
        ctx.tell(
            f"{fight.id}, {purpose or 'contact'} at {place}: {forces}.",
            sides,
            News.BATTLE,
            empire=sides[0],
            other=sides[1],
            place=place,
            battle=fight.id,
        )
        return fight

    def play(self, fight: Fight, ctx: Context) -> dict[str, str]:
        """Goes on until the fight is over, or a ship of a side that fights by hand has points to allocate.

        Returns who gets the credit for each ship lost meanwhile.
        """
        victors: dict[str, str] = {}
        if not fight.volley:
            self._toss(fight, ctx)
        while not fight.over:
            if fight.rolling is None:
                ship = next_to_roll(fight)
                if ship is None:
                    self._end_volley(fight, victors, ctx)
                    continue
                die = ctx.dice.roll(f"{fight.id}/volley {fight.volley}/{ship.id}")
                fight.rolling, fight.points = ship.id, self.points(ship, die)
            if fight.roller.owner in fight.by_hand:
                break
            allocate(fight, self.automatic(fight, fight.roller), ctx)
        return victors

    def automatic(self, fight: Fight, ship: Ship) -> Allocation:
        return skilled(self, fight, ship) if fight.skilled else plain(fight, ship)

    def boarding_succeeds(self, dice: Dice, purpose: str, attackers: int, defenders: int) -> bool:
        return dice.roll(f"{purpose}/boarders") * attackers > dice.roll(f"{purpose}/crew") * defenders

    def _toss(self, fight: Fight, ctx: Context) -> None:
        won = ctx.dice.roll(f"{fight.id}/toss") <= self.table.toss
        fight.volley, fight.lead = 1, int(won)
        log(
            fight,
            ctx,
            f"{fight.sides[0]} {'won' if won else 'lost'} the toss, so {fight.sides[fight.lead]} rolls first.",
        )
        log(fight, ctx, "Volley 1")

    def _end_volley(self, fight: Fight, victors: dict[str, str], ctx: Context) -> None:
        present = [ship for side in fight.sides for ship in fight.afloat(side)]
        boardings = {each.ship: each.board for each in fight.allocations if each.board}
        log(fight, ctx, "Result:")
        for ship in present:
            ship.damage += max(0, fight.attack_on(ship) - fight.defence_of(ship))
            if ship.left <= (self.table.shields if ship.id in boardings else 0):
                ship.damage = ship.hull
            if ship.left:
                log(fight, ctx, f"{ship.name} damage {ship.track}", empire=ship.owner, unit=ship.name)
                continue
            about = About(empire=ship.owner, other=fight.enemy_of(ship.owner), unit=ship.name)
            about["points"] = self.classes[ship.kind].multiplier
            if attacks := {each.ship: each.attack[ship.id] for each in fight.allocations if each.attack.get(ship.id)}:
                victors[ship.id] = max(attacks, key=attacks.__getitem__)
                about["by"] = fight.ship(victors[ship.id]).name
            log(fight, ctx, f"{ship.name} destroyed", News.LOSS, **about)
        for boarder, target in boardings.items():
            self._board(fight, fight.ship(boarder), fight.ship(target), victors, ctx)
        fight.allocations = []
        standing = [side for side in fight.sides if fight.afloat(side)]
        if len(standing) == len(fight.sides):
            beaten = [side for side in fight.skilled if side not in fight.by_hand and hopeless(self, fight, side)]
            fight.left = fight.leaving or beaten or ([fight.sides[0]] if fight.volley >= fight.volleys else [])
            if not fight.left:
                fight.volley, fight.lead = fight.volley + 1, 1 - fight.lead
                log(fight, ctx, f"Volley {fight.volley}")
                return
        for side in fight.left:
            log(fight, ctx, f"{side} leaves after {counted(fight.volley, 'volley')}.", News.MOVE, empire=side)
        fight.over, fight.held_by = True, next((side for side in standing if side not in fight.left), None)
        victor = About(empire=fight.held_by, other=fight.enemy_of(fight.held_by)) if fight.held_by else About()
        log(fight, ctx, f"{fight.held_by or 'Nobody'} holds {fight.place}.", News.RESULT, **victor)

    def _board(self, fight: Fight, boarder: Ship, target: Ship, victors: dict[str, str], ctx: Context) -> None:
        if any(not each.left or each.id in fight.captured for each in (boarder, target)):
            return
        odds = f"{counted(boarder.parties, 'party', 'parties')} against {target.parties}"
        attempt = f"{boarder.name} boards {target.name}, {odds}"
        purpose = f"{fight.id}/volley {fight.volley}/{boarder.id}"
        if self.boarding_succeeds(ctx.dice, purpose, boarder.parties, target.parties):
            fight.captured[target.id], victors[target.id] = boarder.owner, boarder.id
            log(
                fight,
                ctx,
                f"{attempt}: captured",
                News.PRIZE,
                empire=boarder.owner,
                other=target.owner,
                unit=target.name,
                by=boarder.name,
                points=self.classes[target.kind].multiplier,
            )
        else:
            boarder.parties = 0
            log(fight, ctx, f"{attempt}: the parties are lost", News.DAMAGE, empire=boarder.owner, unit=boarder.name)


def log(fight: Fight, ctx: Context, text: str, kind: News = News.DICE, **about: Unpack[About]) -> None:
    about["battle"], about["place"] = fight.id, fight.place
    ctx.tell(text, fight.sides, kind, **about)


def by_lot(sides: Collection[str], purpose: str, ctx: Context) -> list[str]:
    """Where several would be first, dice decide and not their seats."""
    return ctx.dice.draw(purpose, sorted(sides)) if len(sides) > 1 else list(sides)


def next_to_roll(fight: Fight) -> Ship | None:
    """The sides take turns, and one side's spare ships go last."""
    side = fight.enemy_of(fight.ship(fight.allocations[-1].ship).owner) if fight.allocations else None
    side = side or fight.sides[fight.lead]
    return next(iter(fight.yet_to_roll(side) or fight.yet_to_roll(fight.enemy_of(side))), None)


def plain(fight: Fight, ship: Ship) -> Allocation:
    """Meet the attack already aimed, keep half back while an enemy has yet to roll, and fire on the weakest."""
    enemy = fight.enemy_of(ship.owner)
    caution = fight.points // 2 if fight.yet_to_roll(enemy) else 0
    defence = min(fight.points, max(fight.attack_on(ship), caution))
    target = min(fight.afloat(enemy), key=lambda each: each.left)
    attack = {target.id: fight.points - defence} if defence < fight.points else {}
    return Allocation(ship.id, attack, {ship.id: defence})


def allocate(fight: Fight, allocation: Allocation, ctx: Context) -> None:
    ship = fight.ship(allocation.ship)
    log(fight, ctx, _as_logged(fight, allocation), empire=ship.owner, unit=ship.name)
    fight.allocations.append(allocation)
    fight.rolling, fight.points = None, 0


def _as_logged(fight: Fight, allocation: Allocation) -> str:
    """`Ash rolls 60 30(Birch)o/30d`: offence, then defence, each with the ship that it goes to."""

    def shares(points: dict[str, int]) -> str:
        named = (f"{n}" if to == allocation.ship else f"{n}({fight.ship(to).name})" for to, n in points.items() if n)
        return "+".join(named) or "0"

    line = f"{fight.ship(allocation.ship).name} rolls {fight.points} "
    line += f"{shares(allocation.attack)}o/{shares(allocation.defence)}d"
    return f"{line}, shields down to board {fight.ship(allocation.board).name}" if allocation.board else line


def roll_call(ships: Iterable[Ship]) -> str:
    return ", ".join(
        ("" if s.kind in s.name.split() else f"{s.kind} ") + s.name + (f" {s.track}" if s.damage else "") for s in ships
    )
