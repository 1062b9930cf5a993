"""The rule sets and samples that there are to choose from."""

from dataclasses import dataclass
from functools import cache

from fleetthrust.core.output.introduction import Introduction
from fleetthrust.rulesets import DEFAULT, RULE_SETS
from ftbridge.commands import new
from ftbridge.intake import parse_toml


@dataclass(frozen=True)
class Sample:
    name: str
    title: str
    about: str


@dataclass(frozen=True)
class Game:
    name: str
    title: str
    about: Introduction
    takes_forces: bool
    samples: list[Sample]

    @property
    def recommended(self) -> bool:
        return self.name == DEFAULT

    @property
    def players(self) -> str:
        least, most = self.about.seats[0], self.about.seats[-1]
        return str(least) if least == most else f"{least} {'or' if most == least + 1 else 'to'} {most}"


def games() -> list[Game]:
    return sorted(map(game, RULE_SETS), key=lambda each: not each.recommended)


@cache
def game(name: str) -> Game:
    rules = new.bundled_rules(name)
    about = rules.setup.introduction
    samples = [Sample(key, parse_toml(new.sample(key)).data["name"], words) for key, words in about.samples.items()]
    return Game(name, rules.title, about, new.takes_forces(type(rules)), samples)
