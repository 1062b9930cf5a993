"""Each rule set is played from an empty folder through a battle, by tapping, on a phone and on a desktop."""


def test_fleet_thrust(club):
    club.start("Fleet Thrust")
    club.move("Red", "Red Vanguard", "Osier")
    club.build("Red", "Monarch")
    club.send()
    club.give("Blue", "world:Osier", "Send a squadron here", unit="Blue Vanguard")
    club.send()
    club.run()
    assert club.win(hurt="Carillon", sunk="Banshee").place == "Osier"
    club.run()

    assert club.campaign.clock == "week 2"
    assert club.place_of("Red", "Red Vanguard") == "Osier"
    assert [each.design for each in club.campaign.on_order("Red")] == ["Monarch"]
    club.look_round()


def test_conquest(club):
    club.start("Advanced conquest")
    for empire in ("Red", "Blue"):
        club.move(empire, f"{empire} Main Fleet", "Selcombe")
        club.send()
    club.run()
    club.run()
    assert [(ask.empire, ask.name) for ask in club.campaign.waiting] == [("Red", "scan"), ("Blue", "scan")]
    for empire in ("Red", "Blue"):
        club.give(empire, f"{empire} Main Fleet", "Attack")
        club.send()
    club.run()
    assert club.win(hurt="Carillon", sunk="Banshee").place == "Selcombe"

    assert club.place_of("Red", "Red Main Fleet") == "Selcombe"
    club.look_round()


def test_lightyear(club):
    club.start("LightYear")
    club.move("Red", "Home Fleet", "Fathom")
    club.give("Red", "Home Fleet", "Set its posture", posture="attack")
    club.send()
    club.move("Blue", "Home Fleet", "Fathom")
    club.send()
    club.run()
    club.run()
    assert club.win(hurt="Carillon", sunk="Banshee").place == "Fathom"
    club.run()

    assert club.campaign.clock == "week 3"
    assert club.place_of("Red", "Home Fleet") == "Fathom"
    club.look_round()


def test_galactic(club):
    """Nobody has a fleet until the first ships are built and crewed, which takes three turns."""
    club.start("Galactic campaign")
    club.draft("Red")
    club.send()
    for _ in range(4):
        club.run(caretaker=True)
    assert club.win(hurt="Tern 1", sunk="Pipit 21").place == "Whisperlea orbit"
    club.run()
    club.move("Red", "Red Fleet 2", "Tollhouse", "Travel")
    club.send()
    club.run()

    assert club.place_of("Red", "Red Fleet 1") == "Whisperlea"
    (card,) = [each for each in club.campaign.cards("Red") if each.name == "Red Fleet 2"]
    assert "Tollhouse" in card.standing
    club.look_round()


def test_fifty_points(club):
    club.start("Fifty Points")
    club.move("Red", "First Fleet", "Clover", "Invade")
    club.give("Red", "empire:Red", "Choose how to fight", combat="by-hand")
    club.send()
    for _ in range(3):
        club.run()
    club.give("Red", "Fight at Clover", "Attack", target="DD 16", points=5)
    club.send()
    club.run()
    club.give("Red", "Fight at Clover", "Finish it for me")
    club.send()
    club.run()

    assert "5(DD 16)" in club.news("dice", unit="DD 6")[1].text
    assert club.news("loss", unit="DD 15", other="Red")
    assert club.place_of("Red", "First Fleet") == "Clover"
    assert club.news("result", battle="T3-1")
    club.look_round()


def test_sector_assault(club):
    club.start("Sector Assault")
    club.give("Red", "empire:Red", "Choose how to fight", combat="by-hand")
    club.send()
    club.run()
    club.give("Red", "Fight at System 1", "Attack", target="Blue CA 12", points=57)
    club.send()
    club.run()
    club.give("Red", "Fight at System 1", "Finish it for me")
    club.send()
    club.run()
    assert "57(Blue CA 12)" in club.news("dice", unit="Red CA 1")[1].text
    assert club.news("result", place="System 1")
    assert club.campaign.clock == "day 2"
    club.move("Blue", "System 5 force", "Gap 4")
    club.send()
    club.run()

    assert club.place_of("Blue", "Gap 4 force") == "Gap 4"
    club.look_round()
