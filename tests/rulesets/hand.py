"""A player's cards, and the orders that come of taking the first of everything that an action offers."""

from typing import get_origin

from fleetthrust.core.forms.checked import checked
from fleetthrust.core.ruleset import ORDERS, Ask


class Hand:
    def __init__(self, rules, view, ask=ORDERS):
        self.rules, self.view, self.ask = rules, view, Ask(view.viewer, ask)
        self.form = rules.order_forms[ask]
        self.cards = {each.name: each for each in rules.cards.cards(view)}

    def actions(self, name):
        found = self.rules.cards.actions(self.view, self.ask, self.cards[name])
        assert len({each.label for each in found}) == len(found)
        return {each.label: each for each in found}

    def options(self, name, label, key):
        return [one.value for each in self.actions(name)[label].picks if each.key == key for one in each.options]

    def orders(self, action, **picks):
        entry = action.given | {each.key: _first(each) for each in action.picks if each.required} | picks
        value = entry[action.order] if list(entry) == [action.order] else entry
        return {action.order: [value] if get_origin(self.form.model_fields[action.order].annotation) is list else value}

    def review(self, orders):
        return self.rules.orders.check(self.view, self.ask, checked(self.form, {"empire": self.ask.empire, **orders}))

    def keys_that_work(self):
        """Fails if the rules refuse any action."""
        keys = set()
        for action in (each for name in self.cards for each in self.actions(name).values()):
            assert self.review(self.orders(action)).problems == [], action.label
            keys.add(action.order)
        return keys

    @property
    def all_keys(self):
        return set(self.form.model_fields) - {"empire", "turn", "ask"}


def _first(pick):
    if pick.kind in ("several", "tally"):
        return [pick.options[0].value]
    return pick.options[0].value if pick.default is None else pick.default
