"""Simple Combat: the class chart, the toss, the volleys and boarding."""

from collections.abc import Callable, Collection, Iterable, Sequence

from fleetthrust.core.dice import Dice
from fleetthrust.core.engine.context import Context
from fleetthrust.core.forms.names import fold, unused
from fleetthrust.core.output.sections import Cell, Description, Section, Table
from fleetthrust.core.output.wording import counted
from fleetthrust.core.problems import Problems
from fleetthrust.rulesets.simple_combat.settings import CombatSettings
from fleetthrust.rulesets.simple_combat.state import Allocation, Fight, Ship, Theatre
from fleetthrust.rulesets.simple_combat.tables import CombatTable
from fleetthrust.rulesets.simple_combat.tactics import hopeless, skilled

Log = Callable[[str], None]


class Combat:
    def __init__(self, settings: CombatSettings, table: CombatTable) -> None:
        self.settings = settings
        self.table = table
        self.classes = table.classes | (table.first_chart if settings.class_chart == "first" else {})

    # Ships

    def new_ship(
        self, ship_id: str, name: str, owner: str, kind: str, elite: bool = False, hull: int | None = None
    ) -> Ship:
        usual = self.table.elite_hull if elite else self.table.hull
        return Ship(ship_id, name, owner, kind, hull or usual, parties=self.classes[kind].parties)

    def roll_class(self, dice: Dice, purpose: str, reroll: Collection[int] = ()) -> str:
        tries = 1
        while (roll := sum(dice.rolls(f"{purpose}/{tries}", 2))) in reroll:
            tries += 1
        codes = [code for code, each in self.classes.items() if each.roll == roll]
        return codes[dice.roll(f"{purpose}/split", len(codes)) - 1] if codes[1:] else codes[0]

    def points(self, ship: Ship, die: int) -> int:
        return die * self.classes[ship.kind].multiplier

    def strength(self, ships: Iterable[Ship]) -> int:
        return sum(self.classes[each.kind].multiplier for each in ships)

    def shields(self, ship: Ship) -> int:
        return self.table.freighter_shields if self.classes[ship.kind].freighter else self.table.shields

    def refit(self, ship: Ship) -> None:
        ship.damage, ship.parties = 0, self.classes[ship.kind].parties

    def ship_faults(self, ships: Iterable[Ship]) -> list[str]:
        found = []
        for ship in ships:
            if ship.kind not in self.classes:
                found.append(f"{ship.name} is a {ship.kind}, which is not on the class chart.")
            if not 0 <= ship.damage < ship.hull:
                found.append(f"{ship.name} is in play with damage {ship.track}.")
            if ship.parties < 0:
                found.append(f"{ship.name} has {ship.parties} boarding parties.")
        return found

    def describe_classes(self, subject: str | None = None) -> Description:
        codes = list(self.classes)
        if subject:
            problems = Problems()
            codes = [self.class_called(subject, problems) or ""]
            problems.refuse()
        shown, hull = [(code, self.classes[code]) for code in codes], self.table.hull
        rows: list[list[Cell]] = [[code, c.name, c.roll or "", c.multiplier, hull, c.parties] for code, c in shown]
        table = Table(["Class", "Name", "2d6", "Multiplier", "Hull", "Boarding parties"], rows)
        data = [{"name": code, "points": c.multiplier, "hull": hull, "parties": c.parties} for code, c in shown]
        return Description([Section("Ship classes", table=table)], data)

    def class_called(self, typed: str, problems: Problems) -> str | None:
        """The code of a class, from its code or its name."""
        codes = {code: code for code in self.classes} | {each.name: code for code, each in self.classes.items()}
        return problems.find(typed, codes, "ship class")

    # A fight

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
        ctx.tell(f"{fight.id}, {purpose or 'contact'} at {place}: {forces}.", sides)
        return fight

    def play(self, fight: Fight, dice: Dice, log: Log) -> None:
        """Goes on until the fight is over, or a ship of a side that fights by hand has points to allocate."""
        if not fight.volley:
            self._toss(fight, dice, log)
        while not fight.over:
            if fight.rolling is None:
                ship = next_to_roll(fight)
                if ship is None:
                    self._end_volley(fight, dice, log)
                    continue
                die = dice.roll(f"{fight.id}/volley {fight.volley}/{ship.id}")
                fight.rolling, fight.points = ship.id, self.points(ship, die)
            if fight.ship(fight.rolling).owner in fight.by_hand:
                return
            allocate(fight, self.automatic(fight, fight.ship(fight.rolling)), log)

    def automatic(self, fight: Fight, ship: Ship) -> Allocation:
        return skilled(self, fight, ship) if fight.skilled else plain(fight, ship)

    def boardable(self, fight: Fight, ship: Ship) -> list[Ship]:
        enemies = fight.afloat(fight.enemy_of(ship.owner)) if fight.capture and ship.parties else []
        return [each for each in enemies if each.damage >= self.shields(each)]

    def boarding_succeeds(self, dice: Dice, purpose: str, attackers: int, defenders: int) -> bool:
        return dice.roll(f"{purpose}/boarders") * attackers > dice.roll(f"{purpose}/crew") * defenders

    def _toss(self, fight: Fight, dice: Dice, log: Log) -> None:
        won = dice.roll(f"{fight.id}/toss") <= self.table.toss
        fight.volley, fight.lead = 1, int(won)
        log(f"{fight.sides[0]} {'won' if won else 'lost'} the toss, so {fight.sides[fight.lead]} rolls first.")
        log("Volley 1")

    def _end_volley(self, fight: Fight, dice: Dice, log: Log) -> None:
        present = [ship for side in fight.sides for ship in fight.afloat(side)]
        boardings = {each.ship: each.board for each in fight.allocations if each.board}
        log("Result:")
        for ship in present:
            ship.damage += max(0, fight.attack_on(ship) - fight.defence_of(ship))
            if ship.left <= (self.table.shields if ship.id in boardings else 0):
                ship.damage = ship.hull
            log(f"{ship.name} damage {ship.track}" if ship.left else f"{ship.name} destroyed")
        for boarder, target in boardings.items():
            self._board(fight, fight.ship(boarder), fight.ship(target), dice, log)
        fight.allocations = []
        standing = [side for side in fight.sides if fight.afloat(side)]
        if len(standing) == len(fight.sides):
            beaten = [side for side in fight.skilled if side not in fight.by_hand and hopeless(self, fight, side)]
            fight.left = fight.leaving or beaten or ([fight.sides[0]] if fight.volley >= fight.volleys else [])
            if not fight.left:
                fight.volley, fight.lead = fight.volley + 1, 1 - fight.lead
                log(f"Volley {fight.volley}")
                return
        for side in fight.left:
            log(f"{side} leaves after {counted(fight.volley, 'volley')}.")
        fight.over, fight.held_by = True, next((side for side in standing if side not in fight.left), None)
        log(f"{fight.held_by or 'Nobody'} holds {fight.place}.")

    def _board(self, fight: Fight, boarder: Ship, target: Ship, dice: Dice, log: Log) -> None:
        if any(not each.left or each.id in fight.captured for each in (boarder, target)):
            return
        odds = f"{counted(boarder.parties, 'party', 'parties')} against {target.parties}"
        purpose = f"{fight.id}/volley {fight.volley}/{boarder.id}"
        if self.boarding_succeeds(dice, purpose, boarder.parties, target.parties):
            fight.captured[target.id] = boarder.owner
            log(f"{boarder.name} boards {target.name}, {odds}: captured")
        else:
            boarder.parties = 0
            log(f"{boarder.name} boards {target.name}, {odds}: the parties are lost")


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


def allocate(fight: Fight, allocation: Allocation, log: Log) -> None:
    log(logged(fight, allocation))
    fight.allocations.append(allocation)
    fight.rolling, fight.points = None, 0


def logged(fight: Fight, allocation: Allocation) -> str:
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
