"""The warning that an economy is in trouble."""

from collections.abc import Iterator

from fleetthrust.core.output.concerns import Concern, Matter
from fleetthrust.economy.polity import Polity
from fleetthrust.economy.tables.polity import PolityTables


def slump(polity: Polity, tables: PolityTables) -> Iterator[Concern]:
    rates = tables.politics
    troubles = {
        "recession": ("in recession", rates.recession_percent),
        "depression": ("in depression", rates.depression_percent),
        "exhausted": ("exhausted", rates.exhausted_percent),
    }
    if polity.economy in troubles:
        words, percent = troubles[polity.economy]
        yield Concern(
            Matter.SLUMP,
            f"Your economy is {words}, which cuts your income to {percent}%.",
            f"Keep money back for upkeep. Your political modifier is {polity.modifier}: "
            "the lower it is, the sooner you are likely to recover.",
        )
