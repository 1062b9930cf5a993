"""The rulings that a group may change."""

from fractions import Fraction
from typing import Annotated, Literal

from pydantic import Field

from fleetthrust.core.forms.base import AnyCase, AsWhole, Count, Positive
from fleetthrust.rulesets.fleet_thrust.economy.government.state import GovernmentSettings
from fleetthrust.rulesets.fleet_thrust.economy.intelligence.state import IntelligenceSettings
from fleetthrust.rulesets.fleet_thrust.economy.service.state import ServiceSettings
from fleetthrust.rulesets.fleet_thrust.economy.works.state import WorksSettings


class FleetThrustSettings(GovernmentSettings, WorksSettings, ServiceSettings, IntelligenceSettings):
    travel: Annotated[Literal["open", "lanes"], AnyCase] = Field(
        "open", description="open: every hex exists. lanes: only systems, joined by the listed lanes."
    )
    ds_per_ft: Annotated[int, Field(ge=1, le=10_000), AsWhole] = Field(
        60, description="Dirtside II points to one Full Thrust point."
    )
    squadron_points: Positive = Field(
        1000, description="The most that a squadron may be worth at list price. A dearer ship sails alone."
    )
    max_speed: Annotated[int, Field(ge=1, le=10), AsWhole] = Field(3, description="The most hexes moved in a week.")
    pinning: bool = Field(True, description="A fleet that enters an enemy's hex stops that enemy too.")
    blockade_points: Count = Field(
        250, description="The armed value that it takes to stop a fleet, cut supply or bar a landing."
    )
    overrun: Annotated[int, Field(ge=2, le=1000), AsWhole] = Field(
        5, description="At these odds a battle is one for the dice, and counts for neither experience nor upkeep."
    )
    supply_range: Annotated[int, Field(ge=0, le=50), AsWhole] = Field(10, description="The longest supply line.")
    leader_rerolls: bool = Field(False, description="A leader's 6 rolls again and adds; a 1 rolls again and subtracts.")
    carry_limit: Count = Field(2, description="The turns that an unplayed battle may be carried before dice settle it.")
    campaign_effects: bool = Field(True, description="Leaders and supply count on the table too.")
    scenarios: Annotated[Literal["missions", "plain"], AnyCase] = Field(
        "missions",
        description="missions: a battle has terrain, a turn limit and a mission for each side. plain: only a set-up.",
    )
    orbital_limit: Count = Field(
        4, description="With missions, the most strikes and fighter missions that a side gets from orbit on a pass."
    )
    side_games: bool = Field(True, description="Two enemies with no game this week are offered a convoy raid.")
    side_game_points: Annotated[int, Field(ge=100, le=3000), AsWhole] = Field(
        600, description="About how many FT points each player has in a side game."
    )
    table_limit: Count = Field(
        12000, description="The most DSII points that a side puts on the table; a larger battle is cut. 0 is no limit."
    )
    wave_platoons: Positive = Field(
        5, description="The platoons of a brigade that land in one wave: a dropship's load."
    )
    wave_turns: Count = Field(2, description="The Dirtside turns from one landing wave to the next.")
    naval_table_limit: Count = Field(
        3000, description="The most FT points that a side puts on the table; a larger battle is cut. 0 is no limit."
    )
    off_table_losses: float = Field(
        0.5, ge=0, le=1, description="Forces left off the table lose this much of the share lost on it."
    )
    models_limit: bool = Field(False, description="Nobody may build more than they have models for.")
    capital_hold: Count = Field(4, description="The whole turns that an enemy must hold a capital for it to fall.")
    turn_limit: Count = Field(0, description="The last turn of the campaign; 0 is no limit.")
    pirates_and_rebels: Annotated[Literal["passive", "caretaker"], AnyCase] = Field(
        "passive", description="passive: they stay where they rose. caretaker: it gives their orders."
    )

    @property
    def off_table_share(self) -> Fraction:
        return Fraction(str(self.off_table_losses))
