import html
import json
from pathlib import Path

import pytest

from fleetthrust.core.problems import Refused
from fleetthrust.rulesets import RULE_SETS
from ftbridge import Campaign, Source
from tests.cli.terminal import Club, run
from tests.support import ROOT, SAMPLES, SHARED, needs_shared

EXAMPLES = ROOT / "samples" / "fleets"
HAWKS, ANVILS, HUSSARS = (EXAMPLES / f"{name}.toml" for name in ("hawks", "anvils", "hussars"))
DROVERS = 2 * 173
MAP = """
systems = [{name = "Ash", hex = "0303"}, {name = "Birch", hex = "0903"}]
colonies = [
  {name = "Ash", at = "Ash", size = 3, owner = "Red"}, {name = "Birch", at = "Birch", size = 3, owner = "Blue"},
]
"""


def ship(name, points, count=1, thrust=4, more=""):
    figures = f"mass = {points // 3}\nhull = {points // 10}\npoints = {points}\nthrust = {thrust}"
    return f'[[designs]]\nname = "{name}"\ncount = {count}\n{figures}\n{more}\n'


def start(tmp_path, players=("Red", "Blue"), armies=None, settings=None, **fleets):
    files = {name: Source(f"{name}.txt", each) if isinstance(each, str) else each for name, each in fleets.items()}
    return Campaign.create(tmp_path / "war", players=players, fleets=files, armies=armies, settings=settings, seed="s")


def war_of(campaign):
    return campaign.rule_set.war(campaign.view().state)


def classes(war, empire):
    return sorted(ship.design for ship, _ in war.ships_of(empire))


def opening(campaign):
    return {each["name"]: each["treasury"] for each in campaign.starting_setup()["empires"]}


def first_turn(club, players):
    for player in players:
        club.run("orders", "auto", player, "--submit")
    club.run("turn")
    return Campaign.open(club.folder)


@needs_shared
def test_four_players_start_from_ship_builder_files_and_fight_with_their_own_ships(tmp_path):
    presets = json.loads((SHARED / "data/ship-builder/preset-fleets.json").read_text(encoding="utf-8"))
    brought, flags = {}, []
    for player, preset in zip("ABCD", (presets[at] for at in (0, 1, 5, 6)), strict=True):
        ships = []
        for each in sorted(preset["ships"], key=lambda each: each["points"]) * 9:
            if each["points"] < 500 and sum(s["points"] for s in [*ships, each]) <= 2550:
                ships.append(each)
        assert sum(each["points"] for each in ships) > 2400
        (tmp_path / f"{player}.json").write_text(json.dumps({"name": preset["name"], "ships": ships}))
        brought[player] = sorted(each["name"] for each in ships)
        flags += ["--fleet", f"{player}={tmp_path / player}.json"]
    club = Club(tmp_path / "war", "--players", "A,B,C,D", "--seed", "club", *flags)
    war = war_of(Campaign.open(club.folder))
    for player, names in brought.items():
        assert classes(war, player) == sorted([*names, "Drover", "Drover"])
    campaign = first_turn(club, "ABCD")
    war = war_of(campaign)
    assert sorted(empire for battle in campaign.battles() for empire in battle.empires) == list("ABCD")
    for battle in war.state.engagements.values():
        one, other = war.squadrons_at(battle.hex)
        assert all(ship.design in brought[each.owner] for each in (one, other) for ship in each.ships)
        values = sorted(war.battle_value([each]) for each in (one, other))
        assert 800 <= values[0] <= values[1] <= 1.05 * values[0]
    club.run("print", "T1-1", "-o", tmp_path / "pack.html")
    fighting = war.squadrons_at(war.state.engagements["T1-1"].hex)
    page = html.unescape((tmp_path / "pack.html").read_text(encoding="utf-8"))
    assert all(ship.name in page for each in fighting for ship in each.ships)


def test_ships_keep_their_names_and_a_poorer_fleet_is_made_up_in_money(tmp_path):
    roster = "name,design,mass,points,hull,thrust\nAda,Heron,30,100,9,6\nAda,Heron,30,100,9,6\nBea,Heron,30,100,9,6\n"
    campaign = start(tmp_path, Red=roster, Blue=ship("Kite", 150, 5))
    war = war_of(campaign)
    assert {ship.name for ship, _ in war.ships_of("Red") if ship.design == "Heron"} == {"Ada", "Ada 2", "Bea"}
    assert opening(campaign) == {"Red": 1000 + 450, "Blue": 1000}
    assert war.empires["Blue"].models == {"Kite": 5, "Drover": 2}
    assert war.state.owners == {"Heron": ["Red"], "Kite": ["Blue"]}
    assert [war.value([each]) for each in war.squadrons.values() if "Vanguard" in each.name] == [300, 300]
    assert any("450" in line for line in campaign.begun.lines)


def test_a_player_with_no_file_gets_a_fleet_of_the_average_worth(tmp_path):
    campaign = start(tmp_path, ("Red", "Blue", "Green"), Red=ship("Kite", 100, 10), Blue=ship("Tern", 100, 20))
    war = war_of(campaign)
    assert 1500 - 28 < war.battle_value(war.squadrons_of("Green")) - DROVERS <= 1500
    wealth = {war.battle_value(war.squadrons_of(name)) + money for name, money in opening(campaign).items()}
    assert wealth == {2000 + DROVERS + 1000}  # with the usual treasury


def test_the_same_class_is_shared_and_a_different_one_of_that_name_is_renamed(tmp_path):
    same, other = ship("Sabre", 100, 3), ship("Sabre", 120, 3)
    war = war_of(
        start(tmp_path, ("Red", "Blue", "Green", "Gold", "Grey"), Red=same, Blue=other, Green=same, Gold=other)
    )
    assert war.state.owners == {"Sabre": ["Red", "Green"], "Sabre (Blue)": ["Blue", "Gold"]}
    assert [war.designs[name].points for name in ("Sabre", "Sabre (Blue)", "Sabre (common)")] == [100, 120, 105]


def test_awkward_ships_go_into_legal_squadrons_of_their_own(tmp_path):
    fleet = ship("Kite", 200, 8) + ship("Titan", 1500) + ship("Monitor", 200, 2, more="ftl = false")
    fleet += ship("Fort", 300, thrust=0, more="base = true") + ship("Ferry", 150, more="troops = 30")
    war = war_of(start(tmp_path, Red=fleet))
    squadrons = {each.name: each for each in war.squadrons_of("Red")}
    assert all(len({ship.design for ship in each.ships}) == 1 for each in squadrons.values())
    assert all(war.value([each]) <= 1000 or len(each.ships) == 1 for each in squadrons.values())
    assert classes(war, "Red") == ["Ferry", "Fort", *["Kite"] * 8, "Monitor", "Monitor", "Titan"]
    capital = war.colonies[war.empires["Red"].capital]
    assert squadrons["Red Picket"].hex == squadrons["Red Station"].hex == capital.hex
    assert [each.colony for each in war.brigades_of("Red") if each.type == "regular"] == [None, capital.name]


@pytest.mark.parametrize("travel", ["open", "lanes"])
@pytest.mark.parametrize("slow", [ship("Barge", 150, 8, thrust=2), ship("Barge", 150, 8, more="ftl = false")])
def test_a_slow_fleet_still_fights_on_the_first_turn(tmp_path, travel, slow):
    (tmp_path / "slow.toml").write_text(slow)
    files = ("--fleet", f"Red={tmp_path / 'slow.toml'}", "--fleet", f"Blue={HAWKS}")
    club = Club(tmp_path / "war", "--players", "Red,Blue", "--seed", "s", "--set", f"travel={travel}", *files)
    assert [battle.empires for battle in first_turn(club, ["Red", "Blue"]).battles()] == [["Red", "Blue"]]


def test_an_army_becomes_brigades_and_models_even_if_its_names_are_taken(tmp_path):
    cheaper = Source("blue.toml", HUSSARS.read_text().replace("fire control superior", "fire control enhanced"))
    war = war_of(start(tmp_path, armies={"Red": HUSSARS, "Blue": cheaper}))
    for empire, tag in (("Red", ""), ("Blue", " (Blue)")):
        assert [each.design for each in war.brigades_of(empire) if each.aboard] == [f"Hussars{tag}"] * 2
        assert war.brigade_types[f"Hussars{tag}"].platoons[0].elements == [f"Whippet tank{tag}"] * 4
        assert war.empires[empire].models[f"Whippet tank{tag}"] == 2 * 6 * 4
        assert war.state.owners[f"Hussars{tag}"] == [empire]


@pytest.mark.parametrize("own_map", [MAP, ""])
def test_a_setup_reads_files_beside_it_and_never_needs_them_again(tmp_path, own_map):
    (tmp_path / "red.toml").write_text(ship("Kite", 100, 4))
    (tmp_path / "book.toml").write_text(ship("Tern", 90))
    empires = 'empires = [{name = "Red", fleet = "red.toml", treasury = 5}, {name = "Blue", fleet = "book.toml"}]'
    (tmp_path / "setup.toml").write_text(f'designs_from = "book.toml"\n{own_map}\n{empires}')
    club = Club(tmp_path / "war", "--setup", tmp_path / "setup.toml")
    for file in tmp_path.glob("*.toml"):
        file.unlink()
    club.run("verify")
    campaign = Campaign.open(club.folder)
    assert war_of(campaign).state.owners == {"Kite": ["Red"]}
    assert opening(campaign) == {"Red": 5, "Blue": 310}


def test_every_problem_in_every_file_is_heard_at_once(tmp_path):
    (tmp_path / "red.csv").write_text("name,mass,points,hull,thrust\nKite,12,41,2,6\nTern,x,41,2,6\n")
    empires = (
        '[[empires]]\nname = "Red"\nfleet = "red.csv"\n[[empires]]\nname = "Blue"\narmy = "gone.toml"\ntech = 99\n'
    )
    models = 'models = [{design = "Kite"}]\n'
    with pytest.raises(Refused) as refusal:
        Campaign.create(tmp_path / "war", setup=Source("setup.toml", empires + models), beside=tmp_path)
    places = {(Path(each.file).name, each.line) for each in refusal.value.problems}
    assert places == {("red.csv", 3), ("gone.toml", None), ("setup.toml", 7)}
    assert not (tmp_path / "war").exists()


def test_a_setup_that_is_not_on_disk_reads_no_file(tmp_path):
    with pytest.raises(Refused) as refusal:
        Campaign.create(tmp_path / "war", setup=Source("s", f"[[empires]]\nname = 'A'\nfleet = '{HAWKS}'\n" + MAP))
    assert any(each.line == 3 and each.path == ("empires", 0, "fleet") for each in refusal.value.problems)


def test_a_file_for_nobody_is_refused(tmp_path):
    with pytest.raises(Refused) as refusal:
        start(tmp_path, Bleu=HAWKS)
    assert [each.nearest for each in refusal.value.problems] == ["Blue"]


@pytest.mark.parametrize("rules", [each for each in RULE_SETS if each != "fleet-thrust"])
def test_other_rule_sets_say_what_they_take_instead(tmp_path, rules):
    done = run("new", tmp_path / "war", "--players", "A,B", "--rules", rules, "--fleet", f"A={HAWKS}", exits=1)
    assert "--setup" in done.output


OWN = ("--players", "A,B", "--fleet", f"A={HAWKS}", "--army", f"B={HUSSARS}", "--colour", "A=teal", "--caretaker", "C")


@pytest.mark.parametrize(
    "how",
    [OWN, *(("--sample", each) for each in SAMPLES), *(("--players", "A,B", "--rules", each) for each in RULE_SETS)],
    ids=lambda how: how[-1],
)
def test_a_written_setup_starts_the_same_campaign(tmp_path, how):
    run("new", tmp_path / "one", *how, "--write-setup", tmp_path / "one" / "setup.toml")
    run("new", tmp_path / "two", "--setup", tmp_path / "one" / "setup.toml")
    one, two = Campaign.open(tmp_path / "one"), Campaign.open(tmp_path / "two")
    assert (one.view(), one.colours) == (two.view(), two.colours)
    assert how != OWN or two.colours["A"] == "teal"


def test_a_setup_is_not_written_over_somebodys_work(tmp_path):
    (tmp_path / "mine.toml").write_text("mine")
    run("new", tmp_path / "war", "--players", "A,B", "--write-setup", tmp_path / "mine.toml", exits=1)
    assert [(each.name, each.read_text()) for each in tmp_path.iterdir()] == [("mine.toml", "mine")]


def test_the_caretaker_plays_on_with_the_players_own_forces(tmp_path):
    campaign = start(tmp_path, armies={"Red": HUSSARS}, Red=HAWKS, Blue=ANVILS)
    for _ in range(13):
        for player in ("Red", "Blue"):
            run("-C", campaign.folder, "orders", "auto", player, "--submit")
        run("-C", campaign.folder, "turn")
        if Campaign.open(campaign.folder).battles():
            run("-C", campaign.folder, "resolve", "--all")
            run("-C", campaign.folder, "turn")
    run("-C", campaign.folder, "verify")
    assert any(ship.launched for ship, _ in war_of(Campaign.open(campaign.folder)).ships_of("Red"))


def test_the_referee_hears_that_a_setups_empty_hangars_were_filled(tmp_path):
    carrier = 'designs = [{name = "Hive", mass = 60, hull = 18, thrust = 4, systems = ["2 x hangar"]}]'
    setup = Source("s", f'{MAP}\nempires = [{{name = "Red"}}, {{name = "Blue"}}]\n{carrier}')
    assert [line.partition(":")[0] for line in Campaign.create(tmp_path / "war", setup=setup).begun.lines] == ["Hive"]
