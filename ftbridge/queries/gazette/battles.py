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
        verdict = f"{listed(victors)} has the better of it." if victors else "The honours are even."
        account = f"{verdict} It is fought off the map, and costs no fleet a ship."
        return BattleNews(fought.id, fought.name, fought.place, sides, victors, verdict, account, [], side_game=True)
    return _told(fought.id, fought.name, fought.place, sides, victors, list(losses.values()), fought.kind == "ground")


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
    return _told(battle_id, f"the Action at {place}", place, sides, victors, list(losses.values()), False)


def _told(
    battle_id: str,
    name: str,
    place: str,
    sides: list[list[str]],
    victors: list[str],
    losses: list[Losses],
    ground: bool,
) -> BattleNews:
    field, unit = ("ground", "brigade") if ground else ("field", "ship")
    beaten = listed(empire for side in sides for empire in side if empire not in victors) or "the enemy"
    own = sum(each.count for each in losses if each.empire in victors)
    theirs = sum(each.count for each in losses) - own

    def does(verb: str) -> str:
        return f"{listed(victors)} {verb}{'s' * (len(victors) == 1)}"

    if not victors:
        verdict = "Neither side prevails."
        account = f"Neither side prevails, and {counted(theirs, unit)} {'is' if theirs == 1 else 'are'} lost."
        account = account if theirs else f"Neither side prevails, and no {unit} is lost."
    else:
        verdict = f"{does('defeat')} {beaten}."
        if not own + theirs:
            account = f"{does('hold')} the {field} against {beaten}. No {unit} is lost."
        elif not own:
            account = f"{does('rout' if theirs > 2 else 'defeat')} {beaten} without losing a {unit}."
        elif own > theirs:
            account = f"{does('hold')} the {field} against {beaten}, but at the heavier cost."
        else:
            account = (
                f"{does('defeat')} {beaten}, destroying or taking {counted(theirs, unit)} for the loss of {own:,}."
            )
    losses.sort(key=lambda each: each.empire in victors)
    return BattleNews(battle_id, name, place, sides, victors, verdict, account, losses)
