import pytest

from fleetthrust.core.problems import Problems
from fleetthrust.space.planet_list import ListedPlanet, read_planet_list


def test_prose_is_skipped_a_star_means_no_ground_and_a_moon_shares_its_leg():
    problems = Problems()
    text = "Worlds\r\n1. Big One (V.7) -- Geological\r\n2. Rocks* (ii.^) \u2014 commercial\n*A footnote."
    assert read_planet_list(text, problems) == [
        ListedPlanet(1, "Big One", 5, 7, "geological"),
        ListedPlanet(2, "Rocks", 2, 7, "commercial", ground=False, moon_of="Big One"),
    ]
    assert not problems.found


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("2. Bare", "is not a planet"),
        ("2) Dotless (I.4) -- Industrial", "is not a planet"),
        ("2. Odd (VI.3) -- Industrial", 'class of Odd is "VI"'),
        ("2. Odd (I.3) -- Fishing", 'no sector called "Fishing"'),
        ("1. Odd (I.3) -- Industrial", "Two planets have the number 1"),
        ("2. good (I.3) -- Industrial", "listed twice"),
        ("2. (I.3) -- Industrial", "needs a name"),
    ],
)
def test_a_malformed_line_is_named_with_its_cause(line, cause):
    problems = Problems()
    read_planet_list(f"Title\n1. Good (I.1) -- Industrial\n{line}", problems)
    (problem,) = problems.found
    assert problem.line == 3
    assert cause in problem.message
