"""The engine speaks of `turn 3` and `T3-1`. A page says week 3 and the Battle of Ember."""

import re
from collections.abc import Mapping

from fleetthrust.core.battle.model import Battle
from fleetthrust.story.battles import capitalised
from ftbridge.web.access import campaign
from ftbridge.web.recall import battles_to_fight, recall, story_of, whole_story

_NUMBER = r"\b[TS]\d+-\d+\b"
_TURN_OR_BATTLE = re.compile(rf"\b(?P<word>[Tt]urn) (?P<turn>\d{{1,6}})\b|{_NUMBER}")
_SAID_TWICE = re.compile(rf"^{_NUMBER}: | \({_NUMBER}\)|(?<=side game),? {_NUMBER},?|\bBattle (?={_NUMBER})")
_NAMELESS = re.compile(rf"^{_NUMBER}, (?:(the [^,]+),( ))?")  # such as a fight that the turn settled by itself


def battle_names(empire: str | None = None) -> dict[str, str]:
    """By id: those that are settled and those to come, as far as the empire knows, or else all of them."""

    def named() -> dict[str, str]:
        story = story_of(empire) if empire else whole_story()
        to_come = {each.id: story.name_of(each) for each in battles_to_fight(empire)}
        return {each.id: each.name for each in story.news} | to_come

    return recall(("battle names", empire), named)


def name_of(battle: Battle) -> str:
    """`the Second Battle of Ember`."""
    return whole_story().name_of(battle)


def in_page_words(text: str, names: Mapping[str, str] | None = None) -> str:
    """With no names given it uses the referee's, which are not for a player's page."""
    known = battle_names() if names is None else names

    def reworded(found: re.Match[str]) -> str:
        words = campaign().clock_at(int(found["turn"])) if found["turn"] else known.get(found[0], found[0])
        opens = found["word"] == "Turn" or found.start() == 0 or text.endswith(". ", 0, found.start())
        return capitalised(words) if opens else words

    return _TURN_OR_BATTLE.sub(reworded, text)


def by_name(text: str, empire: str) -> str:
    """An empire's news, which is stored with each battle's number, as its pack has it."""
    told = in_page_words(_SAID_TWICE.sub("", text), battle_names(empire))
    told = _NAMELESS.sub(r"\1\2", told)
    return told if told == text else capitalised(told)


def about_battle(words: str, battle: Battle) -> str:
    """A message about one battle. Only its first id goes, as a player's words may follow, and a turn is the table's."""
    name, id = name_of(battle), rf"(?<![\w-]){re.escape(battle.id)}(?![\w-])(?: at {re.escape(battle.place)})?"
    return re.sub(id, lambda found: name if found.start() else capitalised(name), words, count=1)
