"""A sample series, and small positions built by hand."""

import tomllib
from dataclasses import replace
from pathlib import Path

from fleetthrust.core.dice import Dice
from fleetthrust.core.engine import journal
from fleetthrust.core.engine.context import Context
from fleetthrust.core.engine.runner import Runner
from fleetthrust.core.forms.checked import checked
from fleetthrust.core.ledger import Ledger
from fleetthrust.core.output.events import News
from fleetthrust.core.ruleset import Ask
from fleetthrust.rulesets.galactic import roster
from fleetthrust.rulesets.galactic.combat import engagements, invasion, rounds
from fleetthrust.rulesets.galactic.orders import carry_out
from fleetthrust.rulesets.galactic.orders.form import RoundOrders, TeamOrders
from fleetthrust.rulesets.galactic.rules import Galactic
from fleetthrust.rulesets.galactic.settings import GalacticSettings
from fleetthrust.rulesets.galactic.state import Galaxy, Leader, Planet, Team
from fleetthrust.rulesets.galactic.tables import Tables
from ftbridge import Campaign, Source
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


class Game:
    def __init__(self, centres=("shipyard", "academy"), **settings):
        planets = {
            "Home": Planet(1, "Home", 5, 2, "commercial", owner="Red", centres=list(centres)),
            "Away": Planet(2, "Away", 2, 11, "commercial", owner="Blue"),
        }
        teams = {"Red": Team("Red", "regime", "Home"), "Blue": Team("Blue", "insurgent", "Away")}
        tables = checked(Tables, {"galactic": table("galactic"), "galactic_units": table("galactic-units")})
        self.rules = Galactic(checked(GalacticSettings, settings), tables)
        self.war = self.rules.war(Galaxy(planets, teams, stage="war"))
        self.ctx = Context(1, Dice("forces", 1), Ledger({}, 1), [], lambda: "T1-1")
        self.ctx.ledger.earn("Red", 20_000, "opening", "")

    def fleet(self, team, *designs, at="Home", arrived=0):
        fleet = roster.new_force(self.war, team, f"{team} Fleet", "fleet", at)
        fleet.arrived = arrived
        ships = [roster.new_craft(self.war, design, fleet, 100) for design in designs]
        for ship in ships:
            for who, count in roster.short_of(self.war, ship).items():
                self.enlist(team, ship.crew, who, count)
        return fleet, *ships

    def enlist(self, team, pool, who, count):
        roster.enlist(self.war, team, pool, who, count, 20)

    def leader(self, kind, aboard=None, team="Red"):
        self.war.forces.leaders.append(Leader(f"The {kind}", team, kind, aboard=aboard and aboard.id))
        return self.war.forces.leaders[-1]

    def order(self, **orders):
        told = len(self.ctx.events)
        carry_out.carry_out_all(self.war, {Ask("Red"): checked(TeamOrders, {"empire": "Red", **orders})}, self.ctx)
        return " ".join(each.text for each in self.ctx.events[told:] if each.kind is News.LAPSE)

    def round(self, team, **orders):
        form = checked(RoundOrders, {"empire": team, **orders})
        if problems := rounds.check_round(self.war, team, form).problems:
            return " ".join(map(str, problems))
        rounds.fight(self.war, {Ask(team, "round"): form}, self.ctx)
        return ""

    @property
    def money(self):
        return self.ctx.ledger.balance("Red")


def duel(red=("Tern Cruiser",), blue=("Tern Cruiser",), **settings):
    game = Game(**{"battles": "orders", **settings})
    ours, theirs = game.fleet("Red", *red), game.fleet("Blue", *blue, arrived=1)
    engagements.raise_battles(game.war, game.ctx)
    return game, ours, theirs


def allow_in_a_system(war, most):
    units = war.tables.galactic_units
    war.tables = replace(war.tables, galactic_units=replace(units, fleets=replace(units.fleets, most_in_a_system=most)))


def numbered(war):
    return {each.number: each for each in war.state.planets.values()}


def order(runner, team=RED, **orders):
    runner.play(journal.Orders({"empire": team, **orders}))


def run(runner, **options):
    runner.play(journal.Turn(options=options))
    return runner.game.state.hour


def adjust(runner, what, **change):
    runner.play(journal.Adjust(what=what, change=change, reason="a test"))


def won(runner, team):
    adjust(runner, "verdict", team=team)
    run(runner)


class Position:
    """At hour 1. Red needs Chancery and Wildacre, and Blue needs Chancery and Drillfield."""

    def __init__(self, red, blue):
        self.runner = begin(sample())
        self.war = war_of(self.runner)
        self.war.state.hour = 1
        self.red, self.blue = (self.war.fleets(team)[0] for team in (RED, BLUE))
        self.red.planet, self.blue.planet = red, blue

    def capture(self, team, name):
        invasion.hand_over(self.war.state.planets[name], team)
        self.war.state.planets[name].captured = True

    def weaken(self, fleet):
        for ship in roster.ships_of(self.war, fleet):
            ship.damage = roster.design_of(self.war, ship).dur * 3 // 4

    def orders(self):
        entry = self.runner.caretaker_orders(Ask(RED))
        self.runner.play(entry)
        return entry.orders

    def goal(self):
        return next((each["to"] for each in self.orders().get("travel", [])), self.red.bound_for)
