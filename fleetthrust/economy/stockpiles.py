"""The construction and repair stockpiles: purses that are filled once a month and never give money back."""

from dataclasses import dataclass

from fleetthrust.core.ledger import TREASURY, Ledger, Posting, PostingKind

CONSTRUCTION, REPAIR = "construction", "repair"


@dataclass(frozen=True)
class Stockpile:
    ledger: Ledger
    empire: str
    purse: str
    locked: bool = False  # the treasury does not cover what it lacks

    @property
    def held(self) -> int:
        return self.ledger.balance(self.empire, self.purse)

    @property
    def available(self) -> int:
        return self.held + (0 if self.locked else self.ledger.balance(self.empire))

    def fill(self, amount: int) -> None:
        note = f"{amount:,} from the treasury to the {self.purse} stockpile"
        self.ledger.post(
            Posting(self.ledger.turn, "stockpile", amount, self.empire, self.empire, note, TREASURY, self.purse)
        )

    def pay(self, amount: int, kind: PostingKind, note: str) -> None:
        """From the stockpile first."""
        drawn = amount if self.locked else min(amount, self.held)
        self.ledger.pay(self.empire, drawn, kind, f"{note} (from the stockpile)", self.purse)
        self.ledger.pay(self.empire, amount - drawn, kind, note)
