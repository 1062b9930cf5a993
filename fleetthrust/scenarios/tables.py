"""The shape of the scenarios' table. docs/refereeing/writing-scenarios.md explains each key."""

from typing import Annotated, Literal, Self

from pydantic import AfterValidator, Field, model_validator

from fleetthrust.core.battle.plan import Heading, Reward
from fleetthrust.core.forms.base import AnyCase, AsWhole, Form, Name, OneOrMore, Text
from fleetthrust.core.output.wording import listed
from fleetthrust.core.table_shapes import AtLeastOne, Percent
from fleetthrust.scenarios.areas import APART, Area, Edge
from fleetthrust.scenarios.placeholders import SideWords, Words
from fleetthrust.scenarios.terrain.character import GroundCharacter, SpaceCharacter
from fleetthrust.scenarios.terrain.kinds import KINDS

Trait = Literal[
    "waiting",
    "raiding",
    "pirates",
    "cut-off",
    "at-home",
    "yard",
    "landing",
    "ships-overhead",
    "base",
    "transports",
    "cripple",
    "weaker",
    "stronger",
]
Marks = Literal["base", "transports", "cripple", "flagship"]
Traits = Annotated[list[Annotated[Trait, AnyCase]], OneOrMore]
Turn = Annotated[int, Field(ge=2, le=20), AsWhole]
Small = Annotated[int, Field(ge=0, le=30), AsWhole]
Odds = Annotated[int, Field(ge=100, le=1000), AsWhole]
Lines = Annotated[list[Words], OneOrMore]


def _a_kind_of_piece(kind: str) -> str:
    kinds = [key for key, each in KINDS.items() if each.shape != "line"]
    if kind not in kinds:
        raise ValueError(f"it must be {listed(kinds, 'or')}")
    return kind


class Feature(Area):
    kind: Annotated[str, AnyCase, AfterValidator(_a_kind_of_piece)]


class Goal(Area):
    name: Name
    use: Annotated[Literal["objective", "exit"], AnyCase] = "objective"


class Task(Form):
    """A mission, before it has its names and figures."""

    aim: SideWords
    test: SideWords
    reward: Annotated[list[Annotated[Reward, AnyCase]], Field(min_length=1), OneOrMore]  # the first that can be won


class Role(Task):
    needs: Traits = Field(default_factory=list)
    lacks: Traits = Field(default_factory=list)
    marks: Annotated[Marks, AnyCase] | None = None
    zone: Area
    heading: Annotated[Heading, AnyCase] | None = None
    edge: Edge  # by which its waves enter
    velocity: Small = 8
    set_up: SideWords
    must_reach: Name | None = None  # a goal
    needs_field: bool = False  # so a weaker side is given the common underdog's mission instead
    underdog: Task | None = None  # or this one
    unarmed: bool = False  # a side of nothing but transports may play it
    long_odds: bool = False  # the weaker side of a short game may play it

    @property
    def entry(self) -> Area:
        return self.zone.against(self.edge)


class Scenario(Form):
    title: Words
    story: Words
    turns: Turn
    chances: Small = 1
    planet: bool | None = None
    characters: Annotated[list[Annotated[Literal[SpaceCharacter, GroundCharacter], AnyCase]], OneOrMore] = Field(
        default_factory=list
    )
    two_sides_only: bool = False
    goals: list[Goal] = Field(default_factory=list)
    terrain: list[Feature] = Field(default_factory=list)
    rules: Lines = Field(default_factory=list)
    holding: Words | None = None
    score: Lines = Field(default_factory=list)
    attacker: Role
    defender: Role

    @property
    def roles(self) -> tuple[Role, Role]:
        return self.attacker, self.defender

    def texts(self) -> list[str]:
        tasks = [*self.roles, *(role.underdog for role in self.roles if role.underdog)]
        of_roles = [role.set_up for role in self.roles] + [text for task in tasks for text in (task.aim, task.test)]
        return [self.title, self.story, self.holding or "", *self.rules, *self.score, *of_roles]

    @model_validator(mode="after")
    def _can_be_played(self) -> Self:
        attacker, defender = self.roles
        if min(a.gap(b) for a in (attacker.zone, attacker.entry) for b in (defender.zone, defender.entry)) < APART:
            raise ValueError(f"its two sides must set up, and enter by their edges, at least {APART} apart")
        for name, role in zip(("attacker", "defender"), self.roles, strict=True):
            if not (role.zone.width and role.zone.height):
                raise ValueError(f"the {name}'s zone needs a width and a height")
            if role.must_reach and role.must_reach not in (goal.name for goal in self.goals):
                raise ValueError(f'the {name} must reach "{role.must_reach}", but none of its goals has that name')
            if not role.marks and any(f"{{{name}_marked}}" in text for text in self.texts()):
                raise ValueError(f'it speaks of {{{name}_marked}}, but the {name} has no "marks"')
            if any(KINDS[each.kind].obstacle and not each.gap(role.zone) for each in self.terrain):
                raise ValueError(f"a piece of its terrain blocks the {name}'s zone")
        return self


class Common(Form):
    """What all the scenarios in space, or all on the ground, share."""

    last_resort: Name
    rules: Lines
    holding: Words
    terms: dict[Name, Text]  # each is explained in a briefing that uses it
    waves: SideWords
    landed: SideWords | None = None
    landing_waves: SideWords | None = None
    bases: SideWords | None = None
    pirates: SideWords | None = None
    others_set_up: SideWords
    underdog: Task
    short_game: Task  # the underdog's, at long odds
    others: Task


class Weighing(Form):
    even_percent: Odds
    long_percent: Odds
    short_game_turns: Turn
    wave_turns: Annotated[list[Turn], Field(min_length=1), OneOrMore]
    strike_percent: Percent
    points_a_target_box: AtLeastOne


class ScenarioTables(Form):
    weighing: Weighing
    in_space: Common
    on_the_ground: Common
    naval: dict[Name, Scenario]
    ground: dict[Name, Scenario]

    def of(self, kind: str) -> dict[str, Scenario]:
        return self.naval if kind == "naval" else self.ground

    def common(self, kind: str) -> Common:
        return self.in_space if kind == "naval" else self.on_the_ground

    @model_validator(mode="after")
    def _has_its_last_resorts(self) -> Self:
        for kind in ("naval", "ground"):
            if (id := self.common(kind).last_resort) not in self.of(kind):
                raise ValueError(f'the last resort is "{id}", but no {kind} scenario is called that')
        return self
