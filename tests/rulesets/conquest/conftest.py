"""What the tests of conquest share."""

import pytest

from tests.rulesets.conquest.war_games import Skirmish


@pytest.fixture
def game():
    return Skirmish()
