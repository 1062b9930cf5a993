"""Starts and plays a sample series."""

import tomllib
from pathlib import Path

from fleetthrust.core.engine import journal
from fleetthrust.core.engine.runner import Runner
from fleetthrust.rulesets.galactic.rules import Galactic
from ftbridge import Campaign
from ftbridge.intake import Source
from ftbridge.links import Links
from ftbridge.web.app import create_app
from tests.support import table

RED, BLUE = "Dominion", "Free Worlds"


def sample(**settings):
    """With fleets at hour 0, unless the settings say otherwise."""
    setup = tomllib.loads(Path(__file__).with_name("series_start.toml").read_text("utf-8"))
    return setup | {"seed": "recorded", "settings": {"muster": "ready-made"} | settings}


def begin(setup):
    return Runner.start(Galactic, journal.Start(setup, {name: table(name) for name in Galactic.table_files}))


def war_of(runner):
    return runner.rules.war(runner.game.state)


def play(runner, orders_for=Runner.caretaker_orders):
    while runner.winners is None and runner.game.turn < 200:
        for ask in runner.waiting:
            runner.play(orders_for(runner, ask))
        while runner.pending:
            runner.play(journal.Resolve(runner.pending[0]))
        runner.play(journal.Turn())
        assert runner.rules.referee.faults(runner.game.state) == []
    return runner


def assert_all_works(campaign, spare_folder):
    assert campaign.verify() == []
    client, links = create_app(campaign.folder).test_client(), Links(campaign.folder)
    pages = [f"{links.referee()}/referee"]
    for player in campaign.players:
        pages += [f"{links.player(player)}/{page}" for page in ("home", "orders", "briefing", "yards")]
    assert {client.get(f"/{page}").status_code for page in pages} == {200}
    copy = Campaign.create(spare_folder, export=Source("export", campaign.export()))
    assert copy.status().data == campaign.status().data
