import pytest

from ftbridge.store.upgrades.format_1 import add_figures

HULK = "unidentified ship of mass 1,200"


@pytest.mark.parametrize(
    ("what", "figures"),
    [
        ("3 brigades on Haven, 1,500 DSII points", {"brigades": {"Haven": 3}}),
        ("2 x light cruiser", {"ships": {"light cruiser": 2}, "masses": {}}),
        (f"Pike: 2 x Scout and 1 x {HULK}", {"ships": {"Scout": 2, HULK: 1}, "masses": {HULK: 1200}}),
    ],
)
def test_an_old_sighting_gains_the_figures_in_its_words(what, figures):
    sighting = {"what": what}
    add_figures(sighting)
    assert sighting == {"what": what, **figures}
