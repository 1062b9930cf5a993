"""Choosing what leads the page."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass

from fleetthrust.core.engine.runner import Runner
from fleetthrust.core.output.events import Event, News, Weight
from fleetthrust.core.output.wording import counted, listed
from fleetthrust.story.battles import capitalised
from fleetthrust.story.standings import Standings
from ftbridge.queries.gazette.features import the_race, world_of
from ftbridge.queries.gazette.model import BattleNews

LONGEST_HEADLINE, LONGEST_STANDFIRST = 70, 190  # letters
_BLOODLESS = 20  # a battle's worth, with 5 more for each unit lost, up to 85
_WORTH = {News.DEFEAT: 100, News.CONQUEST: 60, News.UNREST: 55, News.TREATY: 50, News.SEAT: 30}
_QUIET = ("All quiet on every front", "An uneasy calm", "The guns are silent", "The fleets bide their time")
_NO_WORD = ("No word from the front", "The war goes on", "The front sends no news")  # true even while battles wait


@dataclass(frozen=True)
class _Lead:
    worth: int
    headline: str
    sentence: str  # for when it does not lead
    more: str = ""  # for when it does


def front(
    battles: Sequence[BattleNews],
    events: Sequence[Event],
    old: Collection[str],
    standings: Standings,
    turn: int,
    quiet: str,
) -> tuple[str, str]:
    """The headline and the standfirst. `old` is the news of the edition before; `quiet` leads if there is none."""
    leads = [_of_battle(each) for each in battles]
    leads += [_of_event(each, each.text in old) for each in events if each.weight >= Weight.NOTABLE]
    leads.sort(key=lambda each: -each.worth)
    first = next((each for each in leads if len(each.headline) <= LONGEST_HEADLINE), None)
    if first is None:
        if turn == 1 and not leads:
            return "The war begins", f"{listed(each.empire for each in standings.rows)} take the field."
        return "The war goes on" if battles or events else quiet, the_race(standings)
    told = [first.more] * (len(first.more) < LONGEST_STANDFIRST)
    for sentence in (each.sentence for each in leads[:3] if each is not first and each.worth > _BLOODLESS):
        told += [sentence] * (len(" ".join([*told, sentence])) < LONGEST_STANDFIRST)
    return first.headline, " ".join([*told, the_race(standings)]).strip()


def with_no_news(runner: Runner, heard: bool) -> str:
    """`heard` is whether battles are public. Under fog it must not tell whether any waits, so it never claims calm."""
    turn = runner.game.turn
    if not heard:
        return "The war goes on"
    if runner.rules.has_fog:
        return _NO_WORD[turn % len(_NO_WORD)] if runner.stage == "orders" else "Word from the front is awaited"
    return "Battle is joined" if runner.pending else _QUIET[turn % len(_QUIET)]


def last_front(winners: Sequence[str], events: Sequence[Event], standings: Standings) -> tuple[str, str]:
    how = [each.text for each in events if each.kind == News.VICTORY][-1:]
    second = [each.empire for each in standings.rows if each.rank == len(winners) + 1 and not each.out]
    behind = f"{listed(second)} {'comes' if len(second) == 1 else 'come'} next." if winners and second else ""
    headline = f"{listed(winners)} victorious" if winners else "The war ends with no victor"
    headline = headline if len(headline) <= LONGEST_HEADLINE else "The war is over"
    return headline, " ".join([*(how or [f"The war is over in {standings.clock}."]), behind]).strip()


def _of_battle(battle: BattleNews) -> _Lead:
    sentence = f"{battle.verdict.removesuffix('.')} in {battle.name}."
    if battle.side_game:
        return _Lead(10, capitalised(battle.name), sentence, battle.verdict)
    lost, where = battle.units_lost, world_of(battle.place)
    if not battle.victors:
        headline = f"Deadlock at {where}"
    elif lost > 5:
        headline = f"{listed(battle.victors)} triumphant at {where}"
    else:
        headline = f"Victory for {listed(battle.victors)} at {where}"
    unit = "brigade" if any(each.brigades for each in battle.losses) else "ship"
    more = f"{capitalised(battle.name)} cost {counted(lost, unit)}." if lost > 1 else sentence
    return _Lead(min(85, _BLOODLESS + 5 * lost), headline, sentence, more)


def _of_event(event: Event, repeated: bool) -> _Lead:
    first, _, rest = event.text.partition(". ")
    if any(name and ". " in str(name) for name in event.about.values()):  # such as St. Ives
        first, rest = event.text, ""
    return _Lead(15 if repeated else _WORTH.get(event.kind, 18), first.removesuffix("."), event.text, rest)
