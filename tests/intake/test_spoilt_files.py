"""Whatever a file of any rule set holds, it is refused in words, or it is taken and the game goes on."""

import json
import tomllib
from contextlib import contextmanager, suppress
from copy import deepcopy

import pytest
import tomli_w

from fleetthrust.core.battle.results import typed_names
from fleetthrust.core.dice import Dice
from fleetthrust.core.engine.autoplay import play_turn
from fleetthrust.rulesets import RULE_SETS
from ftbridge import Refused, Source
from ftbridge.commands import house_rules
from ftbridge.commands.change import Change, restored, snapshot_of
from ftbridge.commands.new import Beginning, started
from ftbridge.commands.orders import take_orders
from ftbridge.commands.results import take_results
from ftbridge.history.export import read_export
from ftbridge.queries import overview
from ftbridge.store import Store
from tests.intake.spoiling import mangled, places, spoilt
from tests.playing import SAMPLES, play_to_a_battle, sample_of
from tests.support import ROOT


@pytest.fixture(scope="module", params=RULE_SETS)
def campaign(request, tmp_path_factory):
    campaign = sample_of(request.param, tmp_path_factory.mktemp("spoilt"), "spoilt")
    campaign.autoplay(1)
    return campaign


@contextmanager
def trying(what):
    try:
        with suppress(Refused):
            yield
    except Exception as error:
        error.add_note(str(what)[:3000])
        raise


@contextmanager
def drafting(campaign, what):
    with trying(what), Store.reading(campaign.folder) as store:
        yield Change(store, store.last())


def as_file(data):
    return Source("spoilt.toml", tomli_w.dumps(data))


def goes_on(runner):
    """What was taken must be stored, shown and played without a refusal."""
    try:
        runner = restored(snapshot_of(runner), runner.rulebook)
        play_turn(runner)
        json.dumps(overview.status(runner, runner.view()).data)
        runner.rules.reports.chart(runner.view())
    except Refused as refusal:
        raise AssertionError(f"taken, and then refused: {refusal}") from refusal


def every_kind_of_order(campaign, ask):
    """Small files: one for each kind that the empire could give now, and the caretaker's."""
    form, head = campaign.rule_set.order_forms[ask.name], {"empire": ask.empire, "turn": campaign.turn_number}
    choices = {choice.order: choice.example for choice in campaign.choices(ask.empire, ask.name)}
    listed = {
        key: [each] if isinstance(each, dict) and "list" in _kind(form, key) else each for key, each in choices.items()
    }
    return [head | {key: each} for key, each in listed.items()] + [campaign.draft_orders(ask.empire, ask.name)]


def _kind(form, key):
    return next(str(each.annotation) for name, each in form.model_fields.items() if key in (name, each.alias))


@pytest.mark.parametrize("rules", RULE_SETS)
def test_setups(rules):
    sample = tomllib.loads((ROOT / "samples" / f"{SAMPLES[rules]}.toml").read_text("utf-8"))
    opened = started(Beginning(as_file(sample)), "1")
    generated = opened.rules.setup.generate(["Red", "Blue"], Dice("1", 0)) | {"settings": opened.rulebook.settings}
    for setup in (*spoilt(sample, 1, 5), *spoilt(generated, 2, 5)):
        with trying(setup):
            goes_on(started(Beginning(as_file(setup), rules=rules), "1"))


def test_orders(campaign):
    for good in every_kind_of_order(campaign, campaign.waiting[0]):
        for orders in spoilt({key: each for key, each in good.items() if key not in ("empire", "turn")}, str(good), 1):
            with drafting(campaign, orders) as draft:
                take_orders(draft, [as_file({"empire": good["empire"]} | orders)])
                goes_on(draft.runner)


def test_orders_written_as_lines(campaign):
    ask = campaign.waiting[0]
    for good in every_kind_of_order(campaign, ask)[:-1]:
        order, value = list(good.items())[-1]
        value = value[0] if isinstance(value, list) and value else value
        words = " ".join(f"{key} {each}" for key, each in value.items()) if isinstance(value, dict) else value
        for text in mangled(f"Orders for {ask.empire}\n{order} {words}\n", order, 2):
            with drafting(campaign, text) as draft:
                take_orders(draft, [Source("chat.txt", text)])


def test_house_rules(campaign):
    rulebook = campaign._now.rulebook
    for name, good in {"settings": rulebook.settings, **rulebook.tables}.items():
        for table in spoilt(good, name, 2):
            with drafting(campaign, _changes(good, table, name)) as draft:
                house_rules.load_rules(draft, as_file({name: table}))
                goes_on(draft.runner)


def _changes(old, new, at):
    if isinstance(old, dict) and isinstance(new, dict):
        return [each for key in new for each in _changes(old.get(key), new[key], f"{at}.{key}")]
    return [] if old == new else [f"{at} = {new}"]


def test_exports(campaign):
    export = tomllib.loads(campaign.export())
    for data in spoilt(export, 6, 2):
        with trying("an export"):
            read_export(as_file(data))


@pytest.mark.parametrize("rules", RULE_SETS)
def test_results(rules, tmp_path):
    campaign = sample_of(rules, tmp_path, "amending")
    assert play_to_a_battle(campaign)
    battle = campaign.battle(campaign.pending[0])
    names, good = typed_names(battle), {"battle": battle.id, "held_by": battle.empires[0], "ships": [], "brigades": []}
    for unit in (side.units[0] for side in battle.sides):
        loss = {"hull_lost": unit.life.lost + 1, "status": "withdrew"} if unit.kind == "ship" else {"points_lost": 1}
        good[f"{unit.kind}s"].append({"name": names[unit.id], **loss})
    for result in spoilt(good, 8, 5):
        with drafting(campaign, result) as draft:
            take_results(draft, [as_file(result)], {}, False, False)
            goes_on(draft.runner)


def test_a_misspelt_key_is_never_ignored(campaign):
    def misspelt(good):
        seen = set()
        for number, (holder, key) in enumerate(places(good)):
            if isinstance(key, str) and (shape := tuple(holder)[:3]) not in seen:
                seen.add(shape)
                holder, key = list(places(data := deepcopy(good)))[number]
                holder[f"{key}q"] = holder.pop(key)
                yield f"{key}q", as_file(data)

    rules = campaign.status().data["rules"]
    setup = tomllib.loads((ROOT / "samples" / f"{SAMPLES[rules]}.toml").read_text("utf-8"))
    for key, file in misspelt(setup):
        with pytest.raises(Refused, match=key):
            started(Beginning(file, rules=rules), "1")
    for good in every_kind_of_order(campaign, campaign.waiting[0]):
        for key, file in misspelt(good):
            with pytest.raises(Refused, match=key):
                campaign.check_orders([file])
