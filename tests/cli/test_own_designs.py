"""`designs import --for`, `--fighters` and `--replace`, and `designs retire`."""

import pytest
import tomli_w

from fleetthrust.core.problems import Refused
from ftbridge.campaign import Campaign
from ftbridge.intake import Source
from tests.rulesets.fleet_thrust.classes import ARK, KITE, TANK, guards
from tests.rulesets.fleet_thrust.playing import setup_of


def file(*designs, **lists):
    return [Source("mine.toml", tomli_w.dumps({"designs": list(designs)} if designs else lists))]


@pytest.fixture
def campaign(tmp_path):
    return Campaign.create(tmp_path / "war", setup=Source("setup.toml", tomli_w.dumps(setup_of(fog=True))))


def shown(campaign, name):
    return campaign.describe("designs", name).data


def test_a_design_for_an_empire_is_its_own_whether_secret_or_not(campaign):
    campaign.import_designs(file(KITE), owner="Red", public=True)
    campaign.import_designs(file(ARK), owner="Red")
    campaign.import_designs(file(brigade_types=[guards()]), owner="Red", public=True)
    assert [shown(campaign, name)["owners"] for name in ("Kite", "Ark", "Guards")] == [["Red"]] * 3
    assert campaign.import_designs(file(KITE), owner="Blue").changed
    assert not campaign.import_designs(file(KITE), owner="Blue").changed
    assert shown(campaign, "Kite")["owners"] == ["Red", "Blue"]


def test_fighters_are_chosen_for_the_carriers_of_a_file(campaign):
    campaign.import_designs(file(ARK, KITE), public=True, fighters=["2 x heavy"])
    assert campaign.designs()["Ark"].fighters == ["standard", "heavy", "heavy"]
    with pytest.raises(Refused, match="hangar"):
        campaign.import_designs(file(KITE), public=True, fighters=["heavy"])


def test_replace_corrects_once_and_keeps_the_owner(campaign):
    campaign.import_designs(file(KITE), owner="Red")
    assert "Corrected 1" in campaign.import_designs(file(KITE | {"hull": 24}), replace=True).summary
    assert not campaign.import_designs(file(KITE | {"hull": 24}), replace=True).changed
    assert (shown(campaign, "Kite")["hull"], shown(campaign, "Kite")["owners"]) == (24, ["Red"])


def test_replace_keeps_the_chosen_fighters_if_the_file_names_none(campaign):
    empty = {key: value for key, value in ARK.items() if key != "fighters"}
    campaign.import_designs(file(empty), public=True, fighters=["heavy"])
    campaign.import_designs(file(empty | {"hull": 32}), replace=True)
    assert (campaign.designs()["Ark"].hull, campaign.designs()["Ark"].fighters) == (32, ["heavy"] * 3)


def test_replace_corrects_a_vehicle(campaign):
    campaign.import_designs(file(vehicles=[TANK]), public=True)
    campaign.import_designs(file(vehicles=[TANK | {"weapons": ["MDC/3 turret"]}]), replace=True)
    assert campaign.designs()["Mule"].weapons[0].name == "MDC/3"


@pytest.mark.parametrize(
    ("name", "options", "cause"),
    [("Kyte", {}, "no design called"), ("Kite", {"owner": "Blue"}, "belongs to Red"), ("Kite", {}, "might be")],
)
def test_replace_never_falls_on_the_wrong_design(campaign, name, options, cause):
    campaign.import_designs(file(KITE), owner="Red")
    campaign.import_designs(file(KITE), owner="Blue")
    with pytest.raises(Refused, match=cause):
        campaign.import_designs(file(KITE | {"name": name, "hull": 24}), replace=True, **options)
    campaign.import_designs(file(KITE | {"hull": 24}), replace=True, name="Kite (2)")
    assert [shown(campaign, each)["hull"] for each in ("Kite", "Kite (2)")] == [20, 24]


def sample(tmp_path, rules):
    return Campaign.create(tmp_path / rules, players=["Red", "Blue"], rules=rules)


def test_conquest_retires_a_design_and_plays_on(tmp_path):
    campaign = sample(tmp_path, "conquest")
    for name in campaign.designs():
        campaign.retire_design(name)
    with pytest.raises(Refused, match="retired already"):
        campaign.retire_design(name)
    orders = {"empire": campaign.empires[0], "build": [{"design": name}]}
    with pytest.raises(Refused, match="is retired"):
        campaign.submit_orders([Source("orders.toml", tomli_w.dumps(orders))])
    assert campaign.turn(absent="auto").warnings == []


@pytest.mark.parametrize("rules", ["conquest", "lightyear"])
def test_other_rule_sets_say_that_they_cannot_correct(tmp_path, rules):
    with pytest.raises(Refused, match="cannot be corrected"):
        sample(tmp_path, rules).import_designs(file(KITE), replace=True)
