import pytest
import tomli_w

from fleetthrust.core.forms.checked import checked
from fleetthrust.core.output.events import News, Weight
from fleetthrust.core.problems import Refused
from fleetthrust.story.names import NameBook, Namer, NameTables
from ftbridge import Campaign, Source
from tests.support import table

TABLES = checked(NameTables, table("names"))
NAMING = ["fleet-thrust", "lightyear", "conquest"]


def generated(folder, rules="fleet-thrust", names=None, seed="7"):
    settings = {"names": names} if names else None
    return Campaign.create(folder, players=["Red", "Blue"], rules=rules, seed=seed, settings=settings)


def ships(campaign, empire="Red"):
    state = campaign.view().state
    if hasattr(state, "units"):
        return [each.name for each in state.units.values() if each.owner == empire and each.kind == "ship"]
    groups = state.squadrons if hasattr(state, "squadrons") else state.fleets
    return [ship.name for each in groups.values() if each.owner == empire for ship in each.ships]


def officers(campaign):
    red = campaign.view().state.empires["Red"]
    return [each.name for each in getattr(red, "service", red).officers]


def order(campaign, **orders):
    text = tomli_w.dumps({"empire": "Red", "turn": campaign.turn_number, **orders})
    return campaign.submit_orders([Source("red.toml", text)])


def end_turn(campaign):
    turn = campaign.turn_number
    while campaign.turn_number == turn:
        campaign.resolve(all=True) if campaign.pending else campaign.turn(absent="hold")


def test_no_name_comes_twice_even_when_every_ship_is_lost_and_the_list_runs_out():
    namer = Namer(NameBook(), "all", TABLES, 5, 0)
    assert len({namer.ship("Kite 1", []) for _ in range(300)}) == 300
    assert len({namer.officer(number, []) for number in range(1, 301)}) == 300


def test_eight_empires_share_no_name():
    namers = [Namer(NameBook(), "all", TABLES, 5, seat) for seat in range(8)]
    assert len({namer.ship("Kite 1", []) for namer in namers for _ in range(100)}) == 800


def test_an_own_list_goes_first_and_passes_over_a_name_in_use():
    namer = Namer(NameBook(["Ash", "Elm", "Oak"]), "numbered", TABLES, 0, 0)
    assert [namer.ship("Kite 1", taken) for taken in (["elm"], [], [])] == ["Ash", "Oak", "Kite 1"]


@pytest.mark.parametrize("rules", NAMING)
def test_a_generated_start_has_names_that_follow_from_the_seed(tmp_path, rules):
    one, again, other = (generated(tmp_path / str(n), rules, seed=seed) for n, seed in enumerate("778"))
    assert ships(one) == ships(again) != ships(other)
    assert [name for name in ships(one) if name[-1].isdigit()] in ([], ["Barbican 1"])  # a base


@pytest.mark.parametrize("rules", NAMING)
def test_names_change_no_roll(tmp_path, rules):
    named, numbered = generated(tmp_path / "a", rules), generated(tmp_path / "b", rules, "numbered")
    for each in (named, numbered):
        each.autoplay(6)
    assert ships(named) != ships(numbered)
    assert named.rolls() == numbered.rolls() != []
    assert named.verify() == []


@pytest.mark.parametrize("rules", NAMING)
def test_a_ship_is_renamed_but_not_to_a_name_in_use(tmp_path, rules):
    campaign = generated(tmp_path, rules)
    first, second, *_ = ships(campaign)
    with pytest.raises(Refused, match="already taken"):
        order(campaign, rename=[{"unit": first, "name": second.upper()}])
    order(campaign, rename=[{"unit": first, "name": "Halcyon"}])
    end_turn(campaign)
    assert ships(campaign)[:2] == ["Halcyon", second]


@pytest.mark.parametrize("rules", NAMING[:2])
@pytest.mark.parametrize("typed", ["Ida Marsh", "Commodore Marsh"])
def test_a_numbered_officer_is_renamed_and_keeps_that_name_when_the_rest_get_theirs(tmp_path, rules, typed):
    campaign = generated(tmp_path, rules, "numbered")
    rank = officers(campaign)[0].removesuffix("1")
    with pytest.raises(Refused, match="number"):
        order(campaign, rename=[{"unit": f"{rank}1", "name": "Admiral 2"}])
    order(campaign, rename=[{"unit": f"{rank}1", "name": typed}])
    end_turn(campaign)
    campaign.set_rule("names", "new")
    end_turn(campaign)
    assert officers(campaign)[0] == (typed if "Commodore" in typed else rank + typed)
    assert not any(name[-1].isdigit() for name in officers(campaign))
    assert campaign.verify() == []


def test_a_list_sent_later_names_the_ships_ordered_with_it(tmp_path):
    campaign = generated(tmp_path, names="numbered")
    state = campaign.view().state
    capital, design = state.empires["Red"].capital, min(state.designs.values(), key=lambda each: each.points).name
    order(campaign, ship_names=[{"names": ["Ash", "Elm"]}], build=[{"design": design, "at": capital, "count": 2}])
    end_turn(campaign)
    assert {"Ash", "Elm"} <= set(campaign.unit_names("Red"))


def test_an_officer_is_renamed_by_chat_and_a_colony_is_not(tmp_path):
    campaign = generated(tmp_path)
    with pytest.raises(Refused, match="is a colony"):
        order(campaign, rename=[{"unit": campaign.view().state.empires["Red"].capital, "name": "Home"}])
    campaign.submit_orders([Source("chat.txt", "Red:\nrename Admiral 1 to Admiral Ida Marsh")])
    end_turn(campaign)
    assert officers(campaign)[0] == "Admiral Ida Marsh"


def test_the_death_of_an_officer_is_news_under_that_name(tmp_path):
    campaign = generated(tmp_path)
    name, flag = officers(campaign)[0], "Red Vanguard"
    while not campaign.pending:
        campaign.turn(absent="auto")
    battle = campaign.battle(campaign.pending[0])
    led = [each for each in battle.units if each.group == flag]
    assert {(each.officer_id, each.officer) for each in led} == {("Red/officer 1", name)}
    result = {"battle": battle.id, "held_by": "Blue", "ships": [{"name": u.name, "status": "destroyed"} for u in led]}
    campaign.submit_results([Source("result.toml", tomli_w.dumps(result))])
    deaths = (each for each in campaign.events() if (each.kind, each.weight) == (News.OFFICER, Weight.HEADLINE))
    assert [each.about["officer"] for each in deaths] == [name]
