"""What the engine asks of a rule set. Nothing outside a rule set's own folder knows more of it than this."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import TYPE_CHECKING, Annotated, Any, ClassVar, Generic, Literal, Self, TypeVar, cast

from pydantic import ConfigDict, Field, model_validator

from fleetthrust.core.battle.model import Battle, Outcome
from fleetthrust.core.battle.side_game import SideGame
from fleetthrust.core.brought import Brought
from fleetthrust.core.colours import Colour
from fleetthrust.core.dice import Dice
from fleetthrust.core.engine.context import Context
from fleetthrust.core.forms.base import AnyCase, Form, Name, OneOrMore, Positive
from fleetthrust.core.later import imported
from fleetthrust.core.ledger import Balances
from fleetthrust.core.output.aim import Aim
from fleetthrust.core.output.introduction import Introduction
from fleetthrust.core.output.sections import Briefing, Description, Facts, Json, Section
from fleetthrust.core.problems import Problem, Problems, Refused

if TYPE_CHECKING:
    from fleetthrust.core.output.cards import Action, Card
    from fleetthrust.core.output.chart import Chart
    from fleetthrust.core.output.on_order import OnOrder
    from fleetthrust.core.output.pickers import Picker, Pickers
    from fleetthrust.core.output.roster import Roster

State = TypeVar("State")
ORDERS = "orders"  # the ask that opens a turn; any other is a decision in mid-turn


class Settings(Form):
    """A rule set's house rules. Each field's description is what `rules` prints beside it."""

    model_config = ConfigDict(alias_generator=lambda name: name.replace("_", "-"))

    battle_news: Annotated[Literal["public", "private"], AnyCase] = Field(
        default="public", description="public: all hear who won a battle and what was sunk. private: only its sides."
    )


class EmpireEntry(Form):
    """What a setup says of an empire in every rule set."""

    name: Name
    colour: Colour | None = None
    color: Colour | None = None

    @model_validator(mode="after")
    def _one_colour(self) -> Self:
        if self.colour and self.color:
            raise ValueError("it must have colour or color, not both")
        return self


class SetupForm(Form):
    attachments: ClassVar[tuple[str, ...]] = ()  # text keys that `KEY_file` may bring from a file beside the setup

    name: Name = "Campaign"
    rules: Name | None = None
    seed: Name | None = None
    settings: Settings = Field(default_factory=Settings)
    caretaker: Annotated[list[Name], OneOrMore] = Field(default_factory=list)  # the empires that have no player
    colours: dict[Name, Colour] = Field(default_factory=dict)  # by empire; these beat the empires' own keys

    def chosen_colours(self) -> list[tuple[str, str]]:
        """Of two for one empire, the later stands."""
        entries = (each for _, value in self if isinstance(value, list) for each in value)
        own = ((each.name, each.colour or each.color) for each in entries if isinstance(each, EmpireEntry))
        return [*((name, colour) for name, colour in own if colour), *self.colours.items()]


class OrdersForm(Form):
    """With only these keys it is the answer of an empire that gives no new orders."""

    empire: Name
    turn: Positive | None = None
    ask: Name | None = None


@dataclass(frozen=True)
class Ask:
    """One empire's pending decision."""

    empire: str
    name: str = ORDERS


@dataclass
class Wait:
    """A phase's call for decisions. They go to the next phase, or with `again` back to this one."""

    asks: list[Ask]
    again: bool = False


Answers = Mapping[Ask, Any]  # each the form that `order_forms` gives for its ask


@dataclass(frozen=True)
class Phase(Generic[State]):
    name: str  # stored with a campaign, so never renamed
    run: Callable[[State, Answers, Context], Wait | None]
    after_battles: bool = False  # dice settle battles carried too long just before this phase


@dataclass
class View(Generic[State]):
    """What one empire may know, or the referee if `viewer` is None. It is for reading only."""

    viewer: str | None
    turn: int
    state: State
    balances: Balances
    dice: Dice | None = None  # only for a chart, to show what its places are like


@dataclass
class Choice:
    """One order that an empire could give now."""

    order: str  # its key in the orders file
    about: str
    example: Any  # a dict for an entry of a list of orders; else the key's value
    options: dict[str, list[str]] = field(default_factory=dict)  # valid values, by the entry's key


@dataclass(frozen=True)
class Phrase:
    """A short way to write an order as a line: `Phrase("land", "land {unit} at {at}")`."""

    order: str
    words: str  # a slot is a key of the order's entry, or the order's own key if it takes one value

    @property
    def shown(self) -> str:
        """`land UNIT at ...`: a slot that only repeats the word before it is left as dots."""
        words = self.words.split()
        return " ".join(
            "..." if word == f"{{{before}}}" else word[1:-1].upper() if word.startswith("{") else word
            for before, word in zip(["", *words], words, strict=False)
        )


@dataclass
class Route:
    """The way that orders would take a unit, for drawing on the chart."""

    unit: str
    places: list[str]  # the chart's ids, from where it stands to where it ends
    ends_in_supply: bool | None = None  # None in a game without supply


@dataclass
class Review:
    """A dry run of orders."""

    problems: list[Problem] = field(default_factory=list)
    effects: list[str] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)
    routes: list[Route] = field(default_factory=list)
    money_left: int | None = None  # once these orders are paid for; None where they cannot spend any


@dataclass(frozen=True)
class OwnDesigns:
    """How a rule set's own kind of design is read from the `designs` list of a file."""

    adjustment: str  # the one that adds a design; its form, which has `name` and `book`, is an entry of the list
    sign: str  # a key that these designs have and no others do


class Part(Generic[State]):
    """One group of a rule set's methods. Its module is imported only when a command needs it."""

    def __init__(self, rules: Any) -> None:
        self.rules = rules


def part(kind: type[Part[Any]] | str) -> Any:
    """For a class attribute of a `RuleSet`: the part's class, or where to find it, as `module:Class`."""
    return cached_property(lambda rules: (imported(kind) if isinstance(kind, str) else kind)(rules))


class Setup(Part[State], ABC):
    introduction = Introduction()

    @abstractmethod
    def generate(self, players: Sequence[str], dice: Dice) -> dict[str, Any]:
        """A fair setup, as a referee would have typed it. Raises `Refused` for a number it cannot seat."""

    @abstractmethod
    def start(self, setup: Any, ctx: Context) -> State:
        """Raises `Refused` with every problem of the setup."""

    def equip(
        self, setup: dict[str, Any], brought: Mapping[str, Brought], dice: Dice
    ) -> tuple[dict[str, Any], list[str]]:
        """If its form has `designs_from`: the setup with what each empire brings put in it, and what was done."""
        raise NotImplementedError

    def places(self, setup: dict[str, Any], state: State) -> list[str]:
        """Those that `rename` can give other names. `state` is the one that the setup starts."""
        return []

    def rename(self, setup: dict[str, Any], state: State, names: Mapping[str, str]) -> dict[str, Any]:
        """The same setup, with new names for these places."""
        raise NotImplementedError


class Turn(Part[State], ABC):
    @abstractmethod
    def phases(self) -> Sequence[Phase[State]]:
        """The runner stops after any phase that leaves decisions or battles pending, or a winner."""


class Orders(Part[State], ABC):
    phrases: Sequence[Phrase] = ()  # short lines for the commonest orders; any order can be written without one

    @abstractmethod
    def choices(self, view: View[State], ask: Ask) -> list[Choice]: ...

    @abstractmethod
    def check(self, view: View[State], ask: Ask, orders: Any) -> Review: ...

    def unit_names(self, view: View[State]) -> list[str]:
        """The viewer's own units, which may show whose orders some lines are."""
        return []

    def other_names(self, view: View[State]) -> list[str]:
        """The places, designs and so on that its phrases can name, which settle where one name ends."""
        return []


class Cards(Part[State]):
    """What a player taps to give orders. Every order of every form is an action of some card."""

    def cards(self, view: View[State]) -> "list[Card]":
        """The viewer's own things, and the worlds that it knows of. Its forces come first."""
        return []

    def actions(self, view: View[State], ask: Ask, card: "Card") -> "list[Action]":
        """Just the orders that it can take in this decision, the commonest first."""
        return []

    def builds(self, view: View[State], ask: Ask, card: "Card") -> "list[Action]":
        """Those of its actions that build something."""
        return [each for each in self.actions(view, ask, card) if each.build]

    def count_builds(self, view: View[State], ask: Ask, card: "Card") -> int:
        """The shipyard asks this of every yard and world, so count without forecasting where that is slow."""
        return len(self.builds(view, ask, card))


class Combat(Part[State]):
    """For a rule set that leaves battles `pending`, which must give the first three."""

    def battle(self, state: State, battle_id: str) -> Battle:
        """A pending battle, with its forces as they stand."""
        raise NotImplementedError

    def resolve(self, state: State, battle_id: str, ctx: Context) -> Outcome:
        """What the dice make of a battle. It changes no state."""
        raise NotImplementedError

    def apply(self, state: State, outcome: Outcome, ctx: Context) -> None:
        """Takes a checked outcome into the campaign. It may leave new battles pending."""
        raise NotImplementedError

    def call_off(self, state: State, battle_id: str, ctx: Context) -> None:
        """Takes a pending battle away, with no losses, experience or upkeep. The runner has told its sides."""
        raise Refused(f"{self.rules.title} cannot call a battle off.")

    def scenarios(self, state: State, battle_id: str) -> dict[str, str]:
        """The titles, by id, of the scenarios that fit a pending or expected battle. Empty if it has a plain set-up."""
        return {}

    def choose_scenario(self, state: State, battle_id: str, scenario: str, ctx: Context) -> None:
        """Gives the battle one of its `scenarios` in place of the one that it has. The runner tells its sides."""
        raise NotImplementedError

    def expected(self, state: State) -> list[str]:
        """The ids of battles that wait on a pending one. `battle` gives each as it would be if nothing changed."""
        return []

    def beyond_the_table(self, state: State, outcome: Outcome, ctx: Context) -> Outcome:
        """A result from the table, with whatever it leaves to the dice: the losses of forces that were left off."""
        return outcome


class SideGames(Part[State]):
    """Games off the map, for people who have no battle worth playing."""

    def open_to(self, state: State, people: Sequence[str]) -> list[str]:
        """Those who may be offered one. If there can be any, give the other four methods."""
        return []

    def may_meet(self, state: State, one: str, other: str) -> bool:
        raise NotImplementedError

    def offer(self, state: State, game_id: str, empires: tuple[str, str], dice: Dice) -> SideGame | None:
        """None if no fair game can be made for them."""
        raise NotImplementedError

    def battle(self, state: State, game: SideGame) -> Battle:
        """It shows nothing that either player may not know."""
        raise NotImplementedError

    def reward(self, state: State, game: SideGame, outcome: Outcome, ctx: Context) -> None:
        raise NotImplementedError


class Fog(Part[State]):
    def view(self, whole: View[State], viewer: str) -> View[State]:
        """What this empire may know of the referee's view."""
        return replace(whole, viewer=viewer)


class Caretaker(Part[State]):
    def orders(self, view: View[State], ask: Ask, dice: Dice) -> dict[str, Any]:
        """Legal orders for an empire whose player is away, without the keys of `OrdersForm`."""
        return {}


class Reports(Part[State]):
    """None means that the rule set has no such thing."""

    def briefing(self, view: View[State], empire: str) -> Briefing | None:
        return None

    def gazette(self, view: View[State]) -> Briefing | None:
        """It is given the referee's view, and answers with what everybody knows."""
        return None

    def yards(self, view: View[State], empire: str | None) -> Description[Json] | None:
        """One empire's, as typed, or all that the viewer may see."""
        return None

    def on_order(self, view: View[State], empire: str) -> "list[OnOrder]":
        """What its yards are at work on, or have still to begin."""
        return []

    def chart(self, view: View[State]) -> "Chart | None":
        return None

    def roster(self, view: View[State], empire: str) -> "Roster | None":
        """Every unit that the empire has, from its own view."""
        return None

    def figures(self, view: View[State]) -> dict[str, dict[str, int]]:
        """What is worth plotting over time besides money, such as `Fleet value`, for each empire that has a player."""
        return {}

    def aim(self, state: State) -> Aim:
        """How the game is won and how near each player is, from the whole state. Secrets go in their own fields."""
        return Aim()

    def scores(self, state: State) -> dict[str, tuple[int, ...]]:
        """How near each player is to winning: the greatest leads. Later figures break ties."""
        figures = self.figures(View(None, 0, state, {}))
        return {name: tuple(each.values()) for name, each in figures.items()}


class Designs(Part[State]):
    """None means that the rule set has no such thing."""

    def held(self, view: View[State]) -> Mapping[str, object]:
        """The designs that its units refer to, by name, for drawing their sheets."""
        return {}

    def brigades(self, view: View[State]) -> Mapping[str, object]:
        """Its types of brigade, by name."""
        return {}

    def listed(self, view: View[State]) -> Description[Json] | None:
        return None

    def ground_listed(self, view: View[State]) -> Description[Sequence[Facts]] | None:
        return None

    def details(self, view: View[State], typed: str) -> Description[Json] | None:
        return None

    def make(self, form: Any, problems: Problems) -> object | None:
        """With `own_designs`: one as `held` would hold it, or None and problems. It needs no campaign."""
        raise NotImplementedError

    def price(self, designs: Sequence[Any]) -> Description[Sequence[Facts]]:
        """With `own_designs`: what `make` made, with the working. Its data has an entry for each."""
        raise NotImplementedError


class Seats(Part[State]):
    """Handing an empire to the caretaker needs none of this."""

    def admit(self, state: State, empire: str, at: str | None, ctx: Context, problems: Problems) -> None:
        """Founds a newcomer's empire while orders are awaited, at a place of the referee's choosing or a fair one."""
        problems.add(f"{self.rules.title} has no room for a new empire once it has begun.")

    def openings(self, state: State) -> "Picker | None":
        """Places that `admit` would take. None if the game has no seat for a newcomer."""
        return None

    def disband(self, state: State, empire: str, ctx: Context, problems: Problems) -> None:
        """Takes a player's empire out of the game while orders are awaited. It is in no pending battle."""
        problems.add(f"{self.rules.title} cannot take an empire out of the game. The caretaker can play it instead.")


class Referee(Part[State]):
    readings: Mapping[str, list[str]] = {}  # by heading
    decisions: Mapping[str, str] = {}  # by the name of each ask in mid-turn, as words to follow "Waiting for"

    def rulings(self) -> list[Section]:
        """How this rule set reads its text, where players might read it otherwise."""
        return [Section(title, lines) for title, lines in self.readings.items()]

    def adjust(self, state: State, change: Any, ctx: Context, problems: Problems) -> None:
        """Makes a referee's change, given as one of `adjustment_forms`."""
        problems.add(f"{self.rules.title} has nothing to adjust but money.")

    def pickers(self, state: State, what: str, subject: str) -> "Pickers":
        """For each key of an adjustment that names something in the game, what it could name.

        The first is the adjustment's subject. The rest may depend on which was chosen: `subject`, or "" for none yet.
        """
        return {}

    def rules_changed(self, state: State, ctx: Context, problems: Problems) -> None:
        """Brings state that was worked out from the old settings or tables up to these."""

    def faults(self, state: State) -> list[str]:
        """Whatever in the state no sequence of legal steps could have left there."""
        return []


class RuleSet(ABC, Generic[State]):
    """Its own methods say where things stand, which is all that `status` needs. Rules change state in place."""

    title: ClassVar[str]
    credit: ClassVar[str]
    table_files: ClassVar[tuple[str, ...]] = ()
    tables_type: ClassVar[type[Any]]  # a dataclass with a field per table file, `-` written as `_`
    state_type: ClassVar[type[Any]]
    settings_form: ClassVar[type[Settings]] = Settings
    setup_form: ClassVar[type[SetupForm]]
    order_forms: ClassVar[Mapping[str, type[OrdersForm]]]  # by the name of the ask
    turn_form: ClassVar[type[Form]] = Form  # its keys are extra flags of `turn`
    adjustment_forms: ClassVar[Mapping[str, type[Form]]] = {}
    own_designs: ClassVar[OwnDesigns | None] = None  # if its units are not Full Thrust's and Dirtside's

    # Every rule set gives these three parts,
    setup: Setup[State]
    turn: Turn[State]
    orders: Orders[State]
    # and those of the rest that it has a use for.
    cards: Cards[State] = part(Cards)
    combat: Combat[State] = part(Combat)
    side_games: SideGames[State] = part(SideGames)
    fog: Fog[State] = part(Fog)
    caretaker: Caretaker[State] = part(Caretaker)
    reports: Reports[State] = part(Reports)
    designs: Designs[State] = part(Designs)
    seats: Seats[State] = part(Seats)
    referee: Referee[State] = part(Referee)

    def __init__(self, settings: Any, tables: Any) -> None:
        self.settings = settings
        self.tables = tables

    @abstractmethod
    def empires(self, state: State) -> list[str]: ...

    @abstractmethod
    def clock(self, state: State, turn: int) -> str:
        """`week 3`."""

    @abstractmethod
    def status(self, view: View[State]) -> Description[Facts]:
        """Its data has `empires`."""

    @property
    def has_fog(self) -> bool:
        """False if `fog` hides nothing, so that everybody may hear who is late and which battles wait."""
        return type(self.fog) is not Fog

    def winners(self, state: Any) -> list[str] | None:
        """None while the game goes on; an empty list is a draw. Most states keep them under this name."""
        return cast(list[str] | None, state.winners)

    def players(self, state: State) -> list[str]:
        """The empires that somebody gives orders for, which leaves out the likes of pirates."""
        return self.empires(state)

    def left_to_caretaker(self, state: State) -> list[str]:
        """Those that are asked for orders though no person answers, such as pirates under a setting."""
        return []

    def pending(self, state: State) -> list[str]:
        """The ids of the battles that wait for a result, in the order raised."""
        return []

    def dice_deadline(self, carried: int) -> int:
        """The turn at whose end dice settle a battle that was first carried in this one."""
        return carried
