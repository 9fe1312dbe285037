"""What the GM can choose."""

from enum import StrEnum
from typing import Annotated, Literal

from msgspec import Meta

from rules import engine

Edition = Literal["by-profile", "1996", "1998"]
"""Which year decides one of the points on which the two differ."""


class FatigueRule(StrEnum):
    """What costs fatigue points: a round of work, each action, or each action and spell."""

    BY_ROUND = "by-round"
    BY_ACTION = "by-action"
    BY_ACTION_AND_SPELL = "by-action-and-spell"


class Rounding(StrEnum):
    """Which way half of an odd number goes."""

    UP = "round-up"
    DOWN = "round-down"


class PowGain(StrEnum):
    """The dice of a gain in POW."""

    D3_LESS_ONE = "1d3-1"
    D3 = "1d3"


class Settings(engine.Settings, kw_only=True):
    """The GM's choice of house rules and options for one encounter."""

    profile: Literal["1996", "1998"] = "1996"
    retarget: bool = False
    fatigue_rule: FatigueRule = FatigueRule.BY_ROUND
    push_on: bool = False
    enc_table: Literal["1", "2"] = "2"
    aid_by_table: bool = False
    size_rules: bool = False
    failure_costs_mp: bool = False
    concentration: bool = True
    surprise_ranks: Annotated[int, Meta(ge=0, le=9)] = 3
    resist_with: Literal["mp", "pow"] = "mp"
    spirit_minutes: Annotated[int, Meta(ge=1, le=60)] = 5
    divine_minutes: Annotated[int, Meta(ge=1, le=60)] = 15
    concentration_roll: Annotated[int, Meta(ge=1, le=5)] = 3
    mp_recovery_hours: Annotated[int, Meta(ge=1, le=168)] = 24
    divine_recovery: bool = True
    sorcery_enc: bool = True
    wards_stop_friends: bool = True
    spirits_distract: bool = True
    odd_halves: Rounding = Rounding.UP
    pow_gain: PowGain = PowGain.D3_LESS_ONE
    pow_tick_chance: Annotated[int, Meta(ge=5, le=95)] = 90
    pow_limit: Annotated[int, Meta(ge=1, le=999)] = 21
    situation_rule: Edition = "by-profile"
    movement_rule: Edition = "by-profile"
    limb_rule: Edition = "by-profile"
    blood_loss_rule: Edition = "by-profile"
    death_rule: Edition = "by-profile"
    first_aid_rule: Edition = "by-profile"
    weapon_size_rule: Edition = "by-profile"
    long_range_rule: Edition = "by-profile"
    allow_smash: bool = True
    allow_aim_critical: bool = True
    allow_chosen_location: bool = True
    allow_two_locations: bool = True
    allow_force_on_weapon: bool = True
    allow_on_weapon: bool = True
    allow_counter: bool = True
    allow_intercept: bool = True
    allow_feint_sleight: bool = True
    allow_feint_hands: bool = True
    allow_feint_act: bool = True
    allow_feint_fake: bool = True
    allow_close_in: bool = True

    def allows(self, option: str) -> bool:
        """Whether a combat option, such as `smash` or `close-in`, is in use."""
        return bool(getattr(self, f"allow_{option.replace('-', '_')}"))

    def check_allows(self, option: str) -> None:
        """Refuse a combat option that is switched off."""
        engine.require(self.allows(option), "option-off", option=option, setting=f"allow-{option}")
