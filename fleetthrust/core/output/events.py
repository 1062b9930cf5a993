"""What happened, as data: reports, pages and the gazette are different views of the same events."""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import Enum, IntEnum, StrEnum, auto
from typing import Final

from typing_extensions import TypedDict  # pydantic reads no other before Python 3.12


class _Public(Enum):
    EVERYBODY = auto()


EVERYBODY: Final = _Public.EVERYBODY
# One empire, some, or EVERYBODY. The referee hears everything, and is alone in hearing what is told to no empire.
Audience = str | Iterable[str] | _Public


class Weight(IntEnum):
    DETAIL = 0  # dice and bookkeeping
    ROUTINE = 1  # what was ordered has been done
    NOTABLE = 2  # a player would want to be told
    HEADLINE = 3


class News(StrEnum):
    """The kinds of event. They are stored, so none is ever renamed."""

    ORDER = auto()  # taken, or carried out with nothing more to tell
    LAPSE = auto()  # an order or a piece of work that failed, or was never given
    MOVE = auto()
    LANDING = auto()
    SIGHTING = auto()
    BATTLE = auto()  # raised, carried or called off
    DICE = auto()  # a roll or a blow within a fight
    RESULT = auto()
    DAMAGE = auto()
    LOSS = auto()  # a unit destroyed, surrendered or deserted
    PRIZE = auto()  # a unit captured
    CONQUEST = auto()  # a colony, world or system changes hands
    RAID = auto()
    MONEY = auto()
    SHORTFALL = auto()  # something goes unpaid or unsupplied
    WORK = auto()  # building, repairs, refits and scrapping
    LAUNCH = auto()
    COLONY = auto()  # founded or grown
    POLITICS = auto()
    UNREST = auto()  # pirates, separations and coups
    TREATY = auto()
    GIFT = auto()
    RESEARCH = auto()
    SPYING = auto()
    CREW = auto()  # experience and morale
    OFFICER = auto()
    CALAMITY = auto()
    SEAT = auto()  # a player joins or leaves
    REFEREE = auto()
    DEFEAT = auto()  # a capital or an empire falls
    VICTORY = auto()
    OTHER = auto()  # stored before events had kinds

    @property
    def weight(self) -> Weight:
        return next((weight for weight, kinds in _WEIGHTS.items() if self in kinds), Weight.NOTABLE)


_WEIGHTS = {
    Weight.DETAIL: (News.DICE, News.MONEY),
    Weight.ROUTINE: (News.ORDER, News.MOVE, News.WORK, News.CREW, News.DAMAGE, News.OTHER),
    Weight.HEADLINE: (News.CONQUEST, News.TREATY, News.UNREST, News.DEFEAT, News.VICTORY),
}


class About(TypedDict, total=False):
    """An event's subjects, by name. They give away no more than its audience may know."""

    empire: str  # who acted, or whom it befell
    other: str  # the empire on the other end of it
    place: str
    battle: str  # its id
    force: str  # a squadron, fleet or army
    unit: str  # a ship, base or brigade
    officer: str
    by: str  # the enemy unit that gets the credit for a loss or a prize
    points: int  # the price of a unit lost or taken


def changing_hands(place: str, taker: str | None, holder: str | None) -> About:
    """The subjects of the news of a conquest. `holder` is who had it before."""
    about = About(empire=taker, place=place) if taker else About(place=place)
    if holder and holder != taker:
        about["other"] = holder
    return about


@dataclass(frozen=True, slots=True)
class Event:
    turn: int
    text: str
    empires: tuple[str, ...]  # who hears of it, unless it is public
    public: bool
    kind: News
    weight: Weight
    about: About

    def is_heard_by(self, empire: str) -> bool:
        return self.public or empire in self.empires
