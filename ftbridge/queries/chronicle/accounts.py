"""A battle, told for the book."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field

from fleetthrust.core.engine.journal import Dispatch
from fleetthrust.core.output.events import Event, News
from fleetthrust.core.output.wording import counted, listed
from fleetthrust.story.battle_names import battle_name
from fleetthrust.story.battles import Fought, FoughtSide, Loss, capitalised
from fleetthrust.story.story import Story
from ftbridge.queries.dispatches import Key


@dataclass(frozen=True)
class Casualty:
    empire: str
    kind: str
    name: str
    design: str = ""  # unless its name says it
    fate: str = ""  # who sank or took it: "to Vigil"
    captured: bool = False


@dataclass
class Account:
    id: str
    name: str  # "the Second Battle of Ember"
    turn: int
    hex: str
    place: str
    victor: str | None
    result: str  # one short sentence
    text: str
    lost: list[Casualty]
    dispatches: Sequence[tuple[str, str]] = field(default_factory=list)  # the empire, and its player's words
    side_game: bool = False

    @property
    def title(self) -> str:
        return capitalised(self.name)

    @property
    def losses(self) -> dict[str, str]:
        """In words, by empire."""
        lost: dict[str, dict[str, list[str]]] = {}
        for each in self.lost:
            name = f"{each.name} ({each.design})" if each.design else each.name
            lost.setdefault(each.empire, {}).setdefault(each.fate, []).append(name)
        return {
            empire: "; ".join(f"{listed(names)} {fate}".strip() for fate, names in fates.items())
            for empire, fates in lost.items()
        }


def accounts(story: Story, events: Iterable[Event], dispatches: Mapping[Key, Dispatch]) -> list[Account]:
    """Of every battle that the reader knows of, in order."""
    told = [*(_account(each, dispatches) for each in story.news), *_from_events(events, story)]
    return sorted(told, key=lambda each: each.turn)


def _account(battle: Fought, dispatches: Mapping[Key, Dispatch]) -> Account:
    sentences = [_result(battle, forces=True)]
    if done := [empire for each in battle.missions if each.achieved for empire in each.empires]:
        sentences.append(f"{listed(done)} carried out {'its mission' if len(done) == 1 else 'their missions'}.")
    if battle.side_game:
        sentences.append("It was a side game, and no ship of the fleets came to harm.")
    sent = (dispatches.get((battle.id, battle.place, empire)) for empire in battle.empires)
    return Account(
        id=battle.id,
        name=battle.name,
        turn=battle.turn,
        hex=battle.hex,
        place=battle.place,
        victor=battle.held_by,
        result=_result(battle),
        text=" ".join(sentences),
        lost=[] if battle.side_game else list(map(_casualty, battle.losses)),
        dispatches=[(each.empire, each.text) for each in sent if each and each.text],
        side_game=battle.side_game,
    )


def _result(battle: Fought, *, forces: bool = False) -> str:
    sides = {side.empires[0]: listed(side.empires) + _force(side) * forces for side in battle.sides}
    if not battle.victors:
        return f"{listed(sides.values())} fought, and nobody held the field."
    victors = sides.pop(battle.victors[0])
    return f"{victors} {'overran' if battle.overrun else 'defeated'} {listed(sides.values())}."


def _force(side: FoughtSide) -> str:
    return f" ({by_kind(each.kind for each in side.units)})" if side.units else ""


def by_kind(kinds: Iterable[str]) -> str:
    """`3 ships and 1 brigade`."""
    return listed(counted(number, kind) for kind, number in sorted(Counter(kinds).items(), reverse=True))


def _casualty(loss: Loss) -> Casualty:
    unit = loss.unit
    fate = f"as a prize to {loss.captor}" if loss.captor else f"to {loss.credit.name}" if loss.credit else ""
    design = "" if unit.design.casefold() in unit.name.casefold() else unit.design
    return Casualty(unit.empire, unit.kind, unit.name, design, fate, bool(loss.captor))


def _from_events(events: Iterable[Event], story: Story) -> Iterator[Account]:
    """A fight that a rule set settles by itself leaves only events."""
    fights: dict[str, list[Event]] = {}
    for event in events:
        if (id := event.about.get("battle")) and id not in story.by_id:
            fights.setdefault(id, []).append(event)
    earlier: Counter[str] = Counter()
    for id, told in fights.items():
        result = next((each for each in told if each.kind is News.RESULT and "place" in each.about), None)
        if result is None:
            continue
        place = result.about["place"]
        sides = dict.fromkeys(name for each in told for name in (each.about.get("empire"), each.about.get("other")))
        met = f"{listed(filter(None, sides))} met. " * (len(list(filter(None, sides))) > 1)
        losses = [each.about for each in told if each.kind is News.LOSS and {"empire", "unit"} <= set(each.about)]
        lost = [Casualty(each["empire"], "ship", each["unit"]) for each in losses]
        name, victor = battle_name("naval", place, earlier[place]), result.about.get("empire")
        yield Account(id, name, result.turn, "", place, victor, result.text, met + result.text, lost)
        earlier[place] += 1
