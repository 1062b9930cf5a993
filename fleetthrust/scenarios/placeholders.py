"""The words in braces that a scenario's texts may hold."""

import re
from collections.abc import Mapping, Sequence
from functools import partial
from typing import Annotated

from pydantic import AfterValidator

from fleetthrust.core.forms.base import Text
from fleetthrust.core.output.wording import listed

_OF_THE_BATTLE = (
    *("attacker", "defender", "attacker_marked", "defender_marked"),
    *("place", "planet", "turns", "half_time", "target_boxes"),
)
_OF_A_SIDE = ("us", "enemy", "price", "velocity", "edge")
_BRACED = re.compile(r"\{([^{}]*)\}")


def _checked(known: Sequence[str], text: str) -> str:
    for word in _BRACED.findall(text):
        if word not in known:
            choices = listed((f"{{{each}}}" for each in known), "or")
            raise ValueError(f"it holds {{{word}}}, which stands for nothing here. Use {choices}")
    if {"{", "}"} & set(_BRACED.sub("", text)):
        raise ValueError("it has a { or a } without its pair")
    return text


Words = Annotated[Text, AfterValidator(partial(_checked, _OF_THE_BATTLE))]
SideWords = Annotated[Text, AfterValidator(partial(_checked, _OF_THE_BATTLE + _OF_A_SIDE))]


def filled(text: str, words: Mapping[str, object]) -> str:
    return _BRACED.sub(lambda found: str(words[found[1]]), text)
