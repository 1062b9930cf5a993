"""Uses cards as a player would, and checks what must hold of them in any rule set."""

import re
from collections import Counter
from itertools import chain, islice, product
from typing import get_origin

from fleetthrust.core.forms.checked import checked
from fleetthrust.core.forms.fields import fields_of
from fleetthrust.core.output.cards import CHOSEN
from fleetthrust.core.ruleset import OrdersForm

SYNTAX = re.compile(r"""[`{}\[\]"]|[a-z] ?=|[a-z]_[a-z]|--|ftbridge|\b(None|True|False)\b(?! [a-z])""")
MOST_FILLINGS = 60
MOST_AT_THE_TOP = 8


def order_keys(rules):
    """As (ask, key)."""
    return {
        (ask, field.alias or key)
        for ask, form in rules.order_forms.items()
        for key, field in form.model_fields.items()
        if key not in OrdersForm.model_fields
    }


def _values(pick):
    """What a player might enter, the default first. None leaves it empty."""
    values, least = [each.value for each in pick.options], max(1, pick.least)
    entered = {
        "place": values,
        "one": values,
        "several": [[each] for each in values] + [values],
        "tally": [{each: least} for each in values] + [{each: pick.most or least} for each in values],
        "number": [least, pick.most or least],
        "numbers": [[least]],
        "tick": [True],
        "text": ["Novel"],
        "lines": [["Novel", "Second Novel"]],
    }[pick.kind]
    return [pick.default] * (pick.default is not None) + [None] * (not pick.required) + entered


def fillings(action):
    """Entries for it, the nearest to the defaults first."""
    choices = [list(enumerate(_values(pick))) for pick in action.picks]
    ways = sorted(islice(product(*choices), 2_000), key=lambda way: sum(place for place, _ in way))
    for way in ways[:MOST_FILLINGS]:
        picked = {pick.key: value for pick, (_, value) in zip(action.picks, way, strict=True) if value is not None}
        yield action.given | picked


class Hand:
    """One empire's cards, in one decision."""

    def __init__(self, rules, view, ask):
        self.rules, self.view, self.ask, self.form = rules, view, ask, rules.order_forms[ask.name]
        self.cards = rules.cards.cards(view)

    def card(self, name):
        return next(each for each in self.cards if each.name == name)

    def actions(self, name):
        return {each.label: each for each in self.rules.cards.actions(self.view, self.ask, self.card(name))}

    def as_orders(self, action, entry):
        field = next(each for key, each in self.form.model_fields.items() if (each.alias or key) == action.order)
        if list(entry) == [action.order]:
            return entry
        for key, each in (fields_of(self.form)[action.order].fields or {}).items():
            if each.many and isinstance(entry.get(key), dict):  # a tally, for a key that holds a list
                entry = entry | {key: list(Counter(entry[key]).elements())}
        return {action.order: [entry] if get_origin(field.annotation) is list else entry}

    def review(self, orders):
        return self.rules.orders.check(self.view, self.ask, checked(self.form, {"empire": self.ask.empire, **orders}))

    def give(self, name, label, /, **picks):
        action = self.actions(name)[label]
        return self.as_orders(action, next(fillings(action)) | picks)

    def check(self, tried=None):
        """Gives the (ask, key) of each action. `tried` spares the dry runs of those that were accepted before."""
        tried, keys = set() if tried is None else tried, set()
        chart = self.rules.reports.chart(self.view)
        charts = [chart, *chart.insets] if chart else []
        places = {place.name for each in charts for place in each.places}
        tappable = places | {marker.name for each in charts for marker in each.markers}
        assert len({(each.kind, each.name) for each in self.cards}) == len(self.cards)
        for card in self.cards:
            actions = self.rules.cards.actions(self.view, self.ask, card)
            builds = [each for each in actions if each.build]
            assert self.rules.cards.builds(self.view, self.ask, card) == builds, card
            assert self.rules.cards.count_builds(self.view, self.ask, card) == len(builds), card
            assert card.place in {"", *places}, card
            assert_plain(card.word, card.standing, *(words for fact in card.facts for words in fact))
            assert len({each.label for each in actions}) == len(actions), card
            assert sum(not each.group and not each.build for each in actions) <= MOST_AT_THE_TOP, card
            for action in actions:
                _check_picks(action, tappable)
                keys.add((self.ask.name, action.order))
                if (key := (self.ask, self.view.turn, card.word, action.order, action.label)) not in tried:
                    self._try(card, action, actions)
                    tried.add(key)
        return keys

    def _try(self, card, action, beside):
        """Some orders go with another, as a repair does with the move to the yard."""
        firsts = [each for each in beside if each.order in {"move", "stockpile"} - {action.order}]
        problems = []
        for first in chain([{}], (self.as_orders(each, entry) for each in firsts for entry in fillings(each))):
            for entry in fillings(action):
                review = self.review(first | self.as_orders(action, entry))
                assert_plain(*review.effects, *review.warnings)
                if not review.problems:
                    return
                problems += review.problems
        raise AssertionError(f"{card.name}: {action.label} is never accepted. {problems[0].message}")


def _check_picks(action, tappable):
    assert action.label
    assert_plain(action.label, action.help, action.group)
    for pick in action.picks:
        assert pick.label, action
        assert pick.key not in action.given, action
        assert pick.options or pick.anywhere or pick.kind not in CHOSEN, action
        assert len({each.value for each in pick.options}) == len(pick.options), action
        assert {each.place for each in pick.options} <= {"", *tappable}, action
        assert_plain(pick.label, pick.help, *(f"{each.label or each.value} {each.note}" for each in pick.options))


def assert_plain(*texts):
    for text in texts:
        assert not SYNTAX.search(text), text
