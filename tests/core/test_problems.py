import pytest

from fleetthrust.core.problems import Problem, Problems, Refused


@pytest.mark.parametrize(
    ("problem", "text"),
    [
        (Problem("No."), "No."),
        (Problem("No.", file="red.toml"), "red.toml: No."),
        (Problem("No.", nearest="Pike", file="red.toml", line=4), 'red.toml, line 4: No. Did you mean "Pike"?'),
    ],
)
def test_a_problem_reads_as_place_fault_and_hint(problem, text):
    assert str(problem) == text


def test_problems_found_deep_in_the_input_join_one_list():
    problems = Problems()
    for ship, here in problems.at("squadron").each("ships", ["Vigil", "Dart"]):
        here.at("hull").add(ship)
    assert [(each.message, each.path) for each in problems.found] == [
        ("Vigil", ("squadron", "ships", 0, "hull")),
        ("Dart", ("squadron", "ships", 1, "hull")),
    ]


def test_a_known_name_comes_back_as_the_campaign_spells_it():
    problems = Problems()
    assert problems.name("red  first", iter(["Red First"]), "squadron") == "Red First"
    assert problems.find("PIKE", {"Pike": 7}, "ship") == 7
    assert len(problems) == 0
    problems.refuse()


def test_an_unknown_name_is_a_problem_with_the_nearest():
    problems = Problems()
    assert problems.at("name").find("Pyke", {"Vigil": 1, "Pike": 2}, "ship in this battle") is None
    assert problems.found == [Problem('There is no ship in this battle called "Pyke".', ("name",), "Pike", "Pyke")]


def test_a_refusal_holds_every_problem():
    problems = Problems()
    problems.add("One.")
    problems.add("Two.")
    with pytest.raises(Refused) as refused:
        problems.refuse()
    assert str(refused.value) == "One.\nTwo."


def test_a_refusal_may_be_one_sentence():
    assert Refused("No.").problems == [Problem("No.")]
