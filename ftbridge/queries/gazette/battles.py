"""A battle as the gazette tells it: who won and what was lost, and nothing of the survivors."""

from collections.abc import Iterable, Sequence

from fleetthrust.core.output.events import Event, News
from fleetthrust.core.output.wording import counted, listed
from fleetthrust.story.battles import Fought
from ftbridge.queries.gazette.model import BattleNews, Losses


def battle_news(fought: Fought) -> BattleNews:
    losses: dict[str, Losses] = {}
    for loss in fought.losses:
        own = losses.setdefault(loss.unit.empire, Losses(loss.unit.empire))
        (own.captured if loss.captor else own.sunk if loss.unit.kind == "ship" else own.brigades).append(loss.unit.name)
    sides, victors = [side.empires for side in fought.sides], fought.victors
    if fought.side_game:
        verdict = f"{listed(victors)} had the better of it." if victors else "The honours were even."
        account = f"{verdict} It was fought off the map, and cost no fleet a ship."
        return BattleNews(fought.id, fought.name, fought.place, sides, victors, verdict, account, [], side_game=True)
    return _told(fought.id, fought.name, fought.place, sides, victors, list(losses.values()), fought.kind)


def fights_in(events: Sequence[Event], settled: Iterable[str]) -> list[BattleNews]:
    """Those that a rule set settled by itself, which leave only events."""
    told: dict[str, list[Event]] = {}
    for event in events:
        told.setdefault(event.about.get("battle", ""), []).append(event)
    for battle_id in ("", *settled):
        told.pop(battle_id, None)
    return [news for battle_id, own in told.items() if (news := _fight(battle_id, own))]


def _fight(battle_id: str, events: list[Event]) -> BattleNews | None:
    end = next((each for each in reversed(events) if each.kind == News.RESULT and "place" in each.about), None)
    if end is None:
        return None
    losses: dict[str, Losses] = {}
    for about in (each.about for each in events if each.kind == News.LOSS):
        if "unit" in about and "empire" in about:
            losses.setdefault(about["empire"], Losses(about["empire"])).sunk.append(about["unit"])
    named = (name for each in events for name in (each.about.get("empire"), each.about.get("other")) if name)
    sides, place = [[each] for each in dict.fromkeys([*end.empires, *named])], end.about["place"]
    victors = [end.about["empire"]] if "empire" in end.about else []
    return _told(battle_id, f"the Action at {place}", place, sides, victors, list(losses.values()), "")


def _told(
    battle_id: str, name: str, place: str, sides: list[list[str]], victors: list[str], losses: list[Losses], kind: str
) -> BattleNews:
    """In the past tense, which suits an empire whose name is a plural. With no `kind`, the losses may not be all."""
    field, unit = ("ground", "brigade") if kind == "ground" else ("field", "ship")
    winners = listed(victors)
    beaten = listed(empire for side in sides for empire in side if empire not in victors) or "the enemy"
    own = sum(each.count for each in losses if each.empire in victors)
    theirs = sum(each.count for each in losses) - own
    verdict = f"{winners} defeated {beaten}." if victors else "Neither side prevailed."
    if not kind:
        account = verdict
    elif not victors:
        account = (
            f"It cost {counted(theirs, unit)}, and settled nothing." if theirs else f"A draw, with no {unit} lost."
        )
    elif not own + theirs:
        account = f"{winners} held the {field} against {beaten}. No {unit} was lost."
    elif not own:
        account = f"{winners} {'routed' if theirs > 2 else 'defeated'} {beaten} without losing a {unit}."
    elif own > theirs:
        account = f"{winners} held the {field} against {beaten}, but lost more {unit}s in doing so."
    else:
        account = f"{winners} defeated {beaten}, accounting for {counted(theirs, unit)} and losing {own:,}."
    losses.sort(key=lambda each: each.empire in victors)
    return BattleNews(battle_id, name, place, sides, victors, verdict, account, losses)
