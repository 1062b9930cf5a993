"""Export, and the campaign made again from it."""

import json
import tomllib

import pytest
import tomli_w
from hypothesis import given, settings
from hypothesis import strategies as st

from ftbridge import Campaign, Source
from ftbridge.history.export import _for_toml, _from_toml
from ftbridge.store import FORMAT
from tests import toy
from tests.toy import figures, hurt, orders, refusal, result


@pytest.fixture
def played(duelling):
    duelling.submit_results([result("T1-1", "Red", hurt("Blue", 3)), result("T1-3", "Red")])
    duelling.set_rule("income", "70")
    duelling.resolve(all=True)
    duelling.undo()
    duelling.submit_results([result("T1-1", "Red", hurt("Blue", 4))], amend=True)
    duelling.adjust("money", {"empire": "Red", "amount": 5}, 'Fire & Fury <II> said "\\n"')
    duelling.autoplay(1)
    duelling.submit_orders([orders("Red", 'challenge = "Blue"')])
    return duelling


def again(text, tmp_path):
    return Campaign.create(tmp_path / "again", export=Source("export.toml", text))


def test_an_export_gives_the_same_campaign_back_to_its_first_step(played, tmp_path):
    copy = again(played.export(), tmp_path)
    assert (copy.export(), copy.history(), copy.verify()) == (played.export(), played.history(), [])
    for _ in range(9):
        assert (copy.status(), copy.ledger(), copy.rolls()) == (played.status(), played.ledger(), played.rolls())
        assert copy.undo() == played.undo()
    assert "nothing to undo" in refusal(copy.undo)


def test_a_rule_fix_does_not_break_an_old_export(played, tmp_path, monkeypatch):
    text = played.export()
    monkeypatch.setattr(toy, "LOOT", 60)
    copy = again(text, tmp_path)
    assert (copy.status(), copy.ledger(), copy.export(), copy.verify()) == (played.status(), played.ledger(), text, [])
    assert "cannot go back" in refusal(copy.undo)
    treasuries = figures(copy, "treasury")
    copy.set_rule("income", "1")
    copy.undo()
    assert figures(copy, "treasury") == treasuries


@pytest.mark.parametrize(
    ("spoil", "words"),
    [
        (lambda text: text[: text.rindex("[[steps]]")], "cut short"),
        (lambda text: text[:-3], "cut short"),
        (lambda text: toy.SETUP, "--setup"),
        (lambda text: text.replace(f"ftbridge-export = {FORMAT}", "ftbridge-export = 99"), "newer"),
        (lambda text: text.replace("base = 1\n", "base = 7\n"), "changed or damaged"),
        (lambda text: text.replace("amount = 500", "amount = 900"), "changed or damaged"),
        (lambda text: text.replace("guard_lost = 0", 'guard_lost = "none"'), "changed or damaged"),
        (lambda text: text.replace("guard_lost = 0", "guard_lost = 1"), "changed or damaged"),
    ],
)
def test_a_spoilt_export_is_refused(duelling, tmp_path, spoil, words):
    complaint = refusal(again, spoil(duelling.export()), tmp_path)
    assert complaint.startswith("export.toml")
    assert words in complaint
    assert not (tmp_path / "again").exists()


KEYS = st.text("ab .", max_size=3)
VALUES = st.recursive(
    st.none() | st.booleans() | st.integers() | st.sampled_from(["", "nan", "long " * 30]),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(KEYS, inner, max_size=4),
)


@settings(derandomize=True, deadline=None, database=None)
@given(st.dictionaries(KEYS, VALUES, max_size=4))
def test_any_state_comes_back_with_its_gaps_and_its_order(state):
    assert json.dumps(_from_toml(tomllib.loads(tomli_w.dumps(_for_toml(state))))) == json.dumps(state)
