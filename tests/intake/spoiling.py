"""Seeded slips and extremes, put into good data."""

import datetime
import os
import random
from copy import deepcopy

# More for a longer hunt: FTBRIDGE_FUZZ=20 pytest tests/intake/test_spoilt_files.py
DEPTH = int(os.environ.get("FTBRIDGE_FUZZ", 1))
ODD = [
    *(0, 1, -1, 2, 7, 200, 9999, 1_000_000_000, -1_000_000_000, 2**62, 1.5, True, False),
    *(
        "",
        " ",
        "zzz",
        "nobody",
        "0000",
        "9999",
        "1,500",
        "/",
        "a/b",
        "Fire & Fury <II>",
        "²",
        "x" * 81,
        "999999999 x pds",
    ),
    *([], [[]], [1], ["a", "a"], {}, {"name": "a"}, [{}], datetime.date(2000, 1, 1)),
]


def places(value):
    """Every container in the data, with each of its keys."""
    for key in value if isinstance(value, dict) else range(len(value)):
        yield value, key
        if isinstance(value[key], dict | list):
            yield from places(value[key])


def spoilt(good, seed, rounds):
    """Copies with one or two things changed: to something odd, or to something found elsewhere in the same data."""
    dice = random.Random(seed)
    for _ in range(rounds * DEPTH):
        data = deepcopy(good)
        for _ in range(dice.choice((1, 1, 2))):
            if not (everywhere := list(places(data))):
                break
            holder, key = dice.choice(everywhere)
            alike = [other[at] for other, at in everywhere if type(other[at]) is type(holder[key])]
            match dice.randrange(6):
                case 0:
                    del holder[key]
                case 1 if isinstance(holder, list):
                    holder.append(deepcopy(holder[key]))
                case 1 | 2:
                    holder[key] = deepcopy(dice.choice(alike))
                case 3:
                    holder[key] = deepcopy(dice.choice(ODD))
                case _:
                    holder[key] = deepcopy(
                        dice.choice([each for each in ODD if type(each) is type(holder[key])] or ODD)
                    )
        yield data


def mangled(text, seed, rounds):
    """Copies with a stretch cut out, doubled or replaced."""
    dice = random.Random(seed)
    for _ in range(rounds * DEPTH):
        at, length = dice.randrange(len(text)), dice.choice((0, 1, 1, 3, 20))
        piece = dice.choice(["", text[at : at + length] * 2, *map(str, ODD), *'\n\t,;:"(){}[]-=#', "9" * 5000])
        yield text[:at] + piece + text[at + length :]
