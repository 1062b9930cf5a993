from fleetthrust.core.battle.results import ResultForm
from ftbridge import Campaign
from ftbridge.commands.claims import BattleResult
from ftbridge.links import Links
from tests.web.visiting import Visit, words


def press(visit, folder, **fields):
    assert visit.post("solo/turn", step=str(Campaign.open(folder).step), **fields).status_code == 303
    return words(visit.get("home"))


def test_the_only_player_runs_the_war_from_their_own_link_and_hears_only_their_own_news(tmp_path):
    Campaign.create(tmp_path, players=["Red"], caretaker=["Blue", "Green", "Gold"], seed="solo")
    red, shown = Visit(tmp_path, Links(tmp_path).player("Red")), ""
    while Campaign.open(tmp_path).turn_number < 4:
        shown += press(red, tmp_path, dice="yes")
    war = Campaign.open(tmp_path)
    own = {each.text for each in war.events(viewer="Red")}
    secrets = {each.text for each in war.events()} - own
    assert len(secrets) > 20
    assert [each for each in secrets if each in shown] == []
    assert any(each in shown for each in own)


def test_their_own_battles_wait_for_them_and_need_no_confirming(duelling):
    duelling.leave("Red")
    duelling.leave("Green")
    blue = Visit(duelling.folder, Links(duelling.folder).player("Blue"))
    assert "Leave my battles to the dice" in press(blue, duelling.folder)
    war = Campaign.open(duelling.folder)
    assert war.pending == ["T1-1"]
    result = BattleResult(war, "T1-1")
    assert result.send(ResultForm(battle="T1-1", held_by="nobody"), result.seen, "Blue").changed


def test_a_second_press_runs_no_second_turn(gates):
    gates.leave("Red")
    gates.leave("Green")
    blue = Visit(gates.folder, Links(gates.folder).player("Blue"))
    assert [blue.post("solo/turn", step=str(gates.step)).status_code for _ in range(2)] == [303, 303]
    assert Campaign.open(gates.folder).step == gates.step + 1
    assert blue.post("solo/turn", step=str(gates.step - 1)).status_code == 409
