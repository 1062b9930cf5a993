"""The class chart, and what it says of a ship."""

from collections.abc import Collection, Iterable, Iterator

from fleetthrust.core.dice import Dice
from fleetthrust.core.problems import Problems
from fleetthrust.rulesets.simple_combat.settings import CombatSettings
from fleetthrust.rulesets.simple_combat.state import Fight, Ship
from fleetthrust.rulesets.simple_combat.tables import CombatTable


class ShipClasses:
    def __init__(self, settings: CombatSettings, table: CombatTable) -> None:
        self.settings = settings
        self.table = table
        self.classes = table.classes | (table.first_chart if settings.class_chart == "first" else {})

    def new_ship(
        self, ship_id: str, name: str, owner: str, kind: str, elite: bool = False, hull: int | None = None
    ) -> Ship:
        return Ship(ship_id, name, owner, kind, hull or self.usual_hull(elite), parties=self.classes[kind].parties)

    def usual_hull(self, elite: bool) -> int:
        return self.table.elite_hull if elite else self.table.hull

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

    def boardable(self, fight: Fight, ship: Ship) -> list[Ship]:
        enemies = fight.afloat(fight.enemy_of(ship.owner)) if fight.capture and ship.parties else []
        return [each for each in enemies if each.damage >= self.shields(each)]

    def refit(self, ship: Ship) -> None:
        ship.damage, ship.parties = 0, self.classes[ship.kind].parties

    def ship_faults(self, ships: Iterable[Ship]) -> Iterator[str]:
        for ship in ships:
            if ship.kind not in self.classes:
                yield f"{ship.name} is a {ship.kind}, which is not on the class chart."
            if not 0 <= ship.damage < ship.hull:
                yield f"{ship.name} is in play with damage {ship.track}."
            if ship.parties < 0:
                yield f"{ship.name} has {ship.parties} boarding parties."

    def class_called(self, typed: str, problems: Problems) -> str | None:
        """The code of a class, from its code or its name."""
        codes = {code: code for code in self.classes} | {each.name: code for code, each in self.classes.items()}
        return problems.find(typed, codes, "ship class")
