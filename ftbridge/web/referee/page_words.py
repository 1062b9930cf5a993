"""The engine speaks of `turn 3` and `T3-1`. A page says week 3 and the Battle of Ember."""

import re
from collections.abc import Mapping

from ftbridge.web.access import campaign
from ftbridge.web.recall import recall, whole_story

_TURN_OR_BATTLE = re.compile(r"\b(?:(?P<word>[Tt]urn) (?P<turn>\d{1,6})|[TS]\d+-\d+)\b")


def battle_names() -> dict[str, str]:
    """By id: those that are settled, and those to come."""

    def named() -> dict[str, str]:
        story = whole_story()
        to_come = recall("to print", campaign().to_print)
        return {each.id: each.name for each in story.news} | {each.id: story.name_of(each) for each in to_come}

    return recall("battle names", named)


def in_page_words(text: str, names: Mapping[str, str] | None = None) -> str:
    known = battle_names() if names is None else names

    def reworded(found: re.Match[str]) -> str:
        words = campaign().clock_at(int(found["turn"])) if found["turn"] else known.get(found[0], found[0])
        opens = found["word"] == "Turn" or found.start() == 0 or text.endswith(". ", 0, found.start())
        return words[0].upper() + words[1:] if opens else words

    return _TURN_OR_BATTLE.sub(reworded, text)
