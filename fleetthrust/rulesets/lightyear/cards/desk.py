"""What every card is worked out from: one empire's view of this week."""

from dataclasses import dataclass
from functools import cached_property

from fleetthrust.core.ledger import Balances, Ledger
from fleetthrust.core.output.cards import Option
from fleetthrust.economy.stockpiles import Stockpile
from fleetthrust.rulesets.lightyear.orders import openings
from fleetthrust.rulesets.lightyear.state import Design, Empire, Unit
from fleetthrust.rulesets.lightyear.war import War


@dataclass
class Desk:
    war: War
    own: Empire
    turn: int
    balances: Balances

    @property
    def monthly(self) -> bool:
        return self.war.month_starts(self.turn)

    @property
    def treasury(self) -> int:
        return Ledger(self.balances, self.turn).balance(self.own.name)

    @cached_property
    def designs(self) -> list[Design]:
        return openings.buildable(self.war, self.own)

    def stockpile(self, purse: str) -> Stockpile:
        return Stockpile(Ledger(self.balances, self.turn), self.own.name, purse, self.war.settings.budget_lock)

    def paid_from(self, purse: str) -> str:
        """For the help of an order that draws on it."""
        stockpile = self.stockpile(purse)
        if not stockpile.locked:
            return f"It is paid from the {purse} stockpile and then the treasury: {stockpile.available:,} in all."
        if stockpile.held:
            return f"It is paid from the {purse} stockpile, which holds {stockpile.held:,}."
        if self.monthly:
            return f"It is paid from the {purse} stockpile, which is empty unless this week's orders fill it."
        return f"It is paid from the {purse} stockpile, which is empty until week {self.war.next_month(self.turn)}."


def device_name(device: str, *, first: bool = False) -> str:
    """`first` is for the start of a line."""
    words = device if device.startswith("anti-") else device.replace("-", " ")
    return "ASPs" if device == "asps" else words.capitalize() if first else words


def ratings(design: Design) -> str:
    words = [f"Attack {design.attack}", f"defence {design.defence}", f"endurance {design.endurance}"]
    others = {"movement": design.movement, "range": design.range, "yard": design.capacity}
    words += [f"{name} {value:,}" for name, value in others.items() if value]
    words += [device_name(name) + f" {rating}" * (rating > 1) for name, rating in design.devices.items()]
    return ", ".join(words)


def unit_options(units: list[Unit]) -> list[Option]:
    return [Option(e.name, note=f"{e.design.name}, endurance {e.left} of {e.design.endurance}") for e in units]
