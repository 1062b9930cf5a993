"""The war so far, as some readers may know it."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import takewhile
from math import inf

from fleetthrust.core.battle.model import Battle, Unit
from fleetthrust.story.battle_names import battle_name, field_of, side_game_name
from fleetthrust.story.battles import Fought, Mishap
from fleetthrust.story.records import Fallen, Honour, ServiceRecord, service_records


@dataclass
class Story:
    """The referee's, as `Story.of` makes it, or what `known_to` leaves of it."""

    news: list[Fought]  # battles and side games, in the order settled
    public: bool  # everybody hears how each battle ended
    fog: bool = True
    honours: Sequence[Honour] = ()
    mishaps: list[Mishap] = field(default_factory=list)
    # By kind and field, so that naming a battle does not read the whole war.
    _fought_at: dict[tuple[str, str], list[Fought]] = field(default_factory=dict, repr=False, compare=False)

    @classmethod
    def of(
        cls, fought: Iterable[Fought], mishaps: list[Mishap], *, public: bool, fog: bool, honours: Sequence[Honour]
    ) -> "Story":
        story = cls([], public, fog, honours, mishaps)
        for each in fought:
            story._add(replace(each, name=story._name(each, each.scenario)))
        return story

    def known_to(self, readers: Collection[str]) -> "Story":
        """What every one of these empires knows. With none, what the public does."""
        heard = [m for m in self.mishaps if m.event.public or (readers and all(map(m.event.is_heard_by, readers)))]
        story = Story([], self.public, self.fog, self.honours, heard)
        for each in self.news:
            if (readers and set(readers) <= set(each.empires)) or (self.public and not self.fog):
                story._add(each)
            elif self.public:
                story._add(each.as_news())
        return story

    def before(self, battle_id: str) -> "Story":
        """As it stood when that battle was fought. All of it, for one that is yet to be."""
        until = self.by_id[battle_id].settled if battle_id in self.by_id else inf
        story = Story([], self.public, self.fog, self.honours, [m for m in self.mishaps if m.event.turn < until])
        for each in takewhile(lambda each: each.id != battle_id, self.news):
            story._add(each)
        return story

    @cached_property
    def battles(self) -> list[Fought]:
        """Without the side games, which harm no real ship and count for nothing."""
        return [each for each in self.news if not each.side_game]

    @cached_property
    def by_id(self) -> dict[str, Fought]:
        return {each.id: each for each in self.news}

    @cached_property
    def records(self) -> dict[str, ServiceRecord]:
        """Of all that have fought, by permanent id."""
        return service_records(self.battles, self.mishaps, self.honours)

    def roll_of_honour(self, empire: str | None = None) -> list[Fallen]:
        """Those destroyed, captured or killed in battle, in the order lost. The rest are among `mishaps`."""
        order = {each.id: number for number, each in enumerate(self.battles)}
        roll = [Fallen(each, end) for each in self.records.values() for end in (*each.captures, each.end) if end]
        return sorted((each for each in roll if empire in (None, each.empire)), key=lambda f: order[f.end.battle.id])

    def on_card(self, unit: Unit) -> Unit:
        """With its record among its notes."""
        record = self.records.get(unit.id)
        return replace(unit, notes=[*unit.notes, f"Record: {record.line}"]) if record else unit

    def most_decorated(self) -> list[ServiceRecord]:
        """Those with an honour or a kill, best first."""
        noted = (each for each in self.records.values() if each.honours or each.kills)
        return sorted(noted, key=lambda each: (-len(each.honours), -len(each.kills), -len(each.battles), each.name))

    def name_of(self, battle: Battle) -> str:
        """Of a settled battle, or of one that is yet to be fought."""
        if battle.id in self.by_id:
            return self.by_id[battle.id].name
        return self._name(battle, battle.plan.title if battle.plan else "")

    def _name(self, battle: Battle | Fought, scenario: str) -> str:
        """It counts only the earlier battles that all its sides know of, so that its number betrays nothing."""
        if battle.side_game:
            return side_game_name(scenario, battle.turn)
        there = self._fought_at.get((battle.kind, field_of(battle.kind, battle.place)), [])
        known = (each for each in there if self.public or set(each.empires).issuperset(battle.empires))
        return battle_name(battle.kind, battle.place, len({each.turn for each in known if each.turn < battle.turn}))

    def _add(self, fought: Fought) -> None:
        self.news.append(fought)
        self._fought_at.setdefault((fought.kind, field_of(fought.kind, fought.place)), []).append(fought)
