"""What each world may still spend in this turn's building step."""

from fractions import Fraction

from fleetthrust.core.ledger import PostingKind
from fleetthrust.core.problems import Problems
from fleetthrust.rulesets.conquest.economy.income import account
from fleetthrust.rulesets.conquest.orders.context import Command
from fleetthrust.rulesets.conquest.state import Outlay, World
from fleetthrust.rulesets.conquest.war import War

NO_MASS = Fraction(0)


def spending_cap(war: War, world: World) -> int:
    return max(0, world.production - world.yard * war.tables.conquest.budget.yard_upkeep)


def working_mass(world: World) -> int:
    return world.yard - world.yard_damage


def is_occupied(world: World, turn: int) -> bool:
    """Nothing is built in the turn of a capture, or the next."""
    return world.captured in (turn, turn - 1)


def figure(mass: Fraction) -> str:
    return f"{float(mass):,.2f}".removesuffix(".00")


class Allowance:
    """Caps and yards are read once, so that a yard built or mended now counts from next turn."""

    def __init__(self, command: Command) -> None:
        self.command = command
        self.sheet = account(command.war, command.empire, command.ctx.turn)
        worlds = command.war.worlds_of(command.empire)
        self.cap = {world.name: spending_cap(command.war, world) for world in worlds}
        self.mass = {world.name: working_mass(world) for world in worlds}
        self.spent = dict.fromkeys(self.cap, 0)
        self.used = dict.fromkeys(self.cap, NO_MASS)

    def is_open(self, world: World, problems: Problems) -> bool:
        if occupied := is_occupied(world, self.command.ctx.turn):
            taken = world.captured or 0
            problems.add(f"{world.name} was captured in month {taken}, so it builds nothing until month {taken + 2}.")
        return not occupied

    def has_yard(self, world: World, problems: Problems) -> bool:
        if not self.mass[world.name]:
            problems.add(f"{world.name} has no working yard.")
            return False
        return self.is_open(world, problems)

    def most(self, world: World, mass_per_point: Fraction = NO_MASS) -> int:
        """The largest payment that the treasury, the cap and the yard all allow."""
        most = min(self.command.money, self.cap[world.name] - self.spent[world.name])
        if mass_per_point:
            most = min(most, (self.mass[world.name] - self.used[world.name]) // mass_per_point)
        return most

    def pay(self, outlay: Outlay, kind: PostingKind, working: str, problems: Problems) -> bool:
        """Pays, or names every limit that this would break."""
        command, at, amount, before = self.command, outlay.at, outlay.amount, len(problems)
        if outlay.capped:
            spent, used = self.spent[at] + amount, self.used[at] + Fraction(outlay.mass)
            if spent > self.cap[at]:
                production = command.war.state.worlds[at].production
                problems.add(
                    f"{outlay.what} would bring the spending at {at} to {spent:,}, which is {spent - self.cap[at]:,} "
                    f"over its cap of {self.cap[at]:,} (production of {production:,}, less its yard's upkeep)."
                )
            if used > self.mass[at]:
                problems.add(
                    f"{outlay.what} would bring the yard mass used at {at} to {figure(used)}, "
                    f"but the yard can work only {self.mass[at]:,} a month."
                )
        if amount > (money := command.money):
            problems.add(f"{outlay.what} costs {amount:,}, but {command.empire} has only {money:,} left by then.")
        if len(problems) > before:
            return False
        if outlay.capped:
            self.spent[at], self.used[at] = spent, used
        command.ctx.ledger.pay(command.empire, amount, kind, f"{outlay.what} at {at}: {working}")
        self.sheet.outlays.append(outlay)
        return True
