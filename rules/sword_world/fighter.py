"""An adventurer or a monster: the sheet, and all that has happened to it."""

from collections.abc import Sequence
from enum import StrEnum
from typing import Annotated, ClassVar, Literal

from msgspec import Meta, Struct

from rules import engine
from rules.dice.arithmetic import ceil_div
from rules.engine import FighterId, Slot, require, slots_of
from rules.engine.ammunition import has_a_shot
from rules.engine.powers.starter_set import StarterSet
from rules.engine.sheet_lists import SheetList
from rules.sword_world import outfit, sheet
from rules.sword_world.armoury import ArmourType, ShieldType
from rules.sword_world.gear import (
    VOCABULARY,
    Adjustment,
    Fineness,
    Key,
    Level,
    Monster,
    MonsterAttack,
    Points,
    Skill,
    Spell,
    Weapon,
)
from rules.sword_world.sheet import LISTS, MAX_SPELLS, MAX_WEAPONS, USUAL_SCORE
from rules.sword_world.stances import Stance

Score = Annotated[int, Meta(ge=1, le=99)]
CombatSkill = Literal["fighter", "thief", "ranger"]
MAX_EXPERIENCE = 9_999_999
FISTS = Weapon("fists", critical=12)
"""For an adventurer with no weapon on the sheet."""


class Trouble(StrEnum):
    """A state that a hit can leave a fighter in: knockback is lost balance, and shock is pain."""

    KNOCKBACK = "knockback"
    SHOCK = "shock"


class Failure(Struct):
    """A failed check against knockback or shock. Its target falls by 1 for each round since."""

    target: int
    round: int
    source: FighterId | None = None
    """Whose attack total the target is. `NOBODY` is a closed NPC who has left."""

    def target_in(self, round_now: int) -> int:
        """The target that a recovery roll must reach in a given round."""
        return self.target - (round_now - self.round)


class Plan(Struct):
    """What a fighter has declared for this round."""

    action: Literal["attack", "cast", "other", "pass", "rouse"]
    target: FighterId | None = None
    means: str | None = None
    """The weapon or the spell."""
    text: str = ""
    modifier: int = 0
    targets: list[FighterId] = []
    """Of a spell, if there are more than `target`."""
    boost: int = 0
    """What a spell's casting total is expanded by."""
    duration: int = 1
    """What its duration is multiplied by."""
    points: int = 1
    """How many times its rating is rolled, for the best, and what `per point` multiplies by."""
    pulled: bool = False
    """Whether a blow is meant not to kill."""

    @property
    def aimed_at(self) -> list[FighterId]:
        """Every target."""
        return self.targets or ([self.target] if self.target else [])


class Fighter(engine.Fighter, kw_only=True):
    """An adventurer or a monster, with their sheet and their state in the fight."""

    lists: ClassVar[Sequence[SheetList]] = LISTS
    vocabulary = VOCABULARY
    starter_set = StarterSet("rules.sword_world")
    typed_as: ClassVar[dict[str, object]] = {
        "hp": Annotated[int, Meta(ge=-999, le=999)],
        "mp": Points,
        "knockback": bool,
        "shock": bool,
    }

    dexterity: Score = USUAL_SCORE
    agility: Score = USUAL_SCORE
    intelligence: Score = USUAL_SCORE
    strength: Score = USUAL_SCORE
    life: Score = USUAL_SCORE
    mind: Score = USUAL_SCORE
    skills: dict[Skill, Level] = {}
    combat_skill: CombatSkill = "fighter"
    armour_key: Key = 0
    evasion_modifier: Adjustment = 0
    protection_modifier: Adjustment = 0
    weapons: Annotated[list[Weapon], Meta(max_length=MAX_WEAPONS)] = []
    spells: Annotated[list[Spell], Meta(max_length=MAX_SPELLS)] = []
    monster: Monster | None = None

    lp_lost: Annotated[int, Meta(ge=0)] = 0
    mp_spent: Annotated[int, Meta(ge=0)] = 0
    dead: bool = False
    initiative: int | None = None
    plan: Plan | None = None
    stance: Stance | None = None
    knockbacks: list[Failure] = []
    shocks: list[Failure] = []
    spared: bool = False
    """Whether the latest wound came of a pulled blow."""
    minutes_untreated: Annotated[int, Meta(ge=0, lt=60)] = 0
    """Since the latest death check."""

    undead: bool = False
    armour_type: ArmourType | None = None
    armour_fine: Fineness = 0
    armour_silver: bool = False
    shield: ShieldType | None = None
    attacks: Annotated[list[MonsterAttack], Meta(max_length=MAX_WEAPONS)] = []
    experience: Annotated[int, Meta(ge=0, le=MAX_EXPERIENCE)] = 0
    """The points that have yet to be spent."""

    @property
    def level(self) -> int:
        """A monster's level, or an adventurer's highest skill level."""
        return self.monster.level if self.monster else max(self.skills.values(), default=0)

    @property
    def max_hp(self) -> int:
        return self.monster.life_points if self.monster else self.life

    @property
    def max_mp(self) -> int:
        return self.monster.mental_points if self.monster else self.mind

    @property
    def hp(self) -> int:
        return self.max_hp - self.lp_lost

    @hp.setter
    def hp(self, points: int) -> None:
        require(points <= self.max_hp, "out-of-range", text=str(points), low=-999, high=self.max_hp)
        self.lp_lost = self.max_hp - points

    @property
    def mp(self) -> int:
        return max(0, self.max_mp - self.mp_spent)

    @mp.setter
    def mp(self, points: int) -> None:
        require(points <= self.max_mp, "out-of-range", text=str(points), low=0, high=self.max_mp)
        self.mp_spent = self.max_mp - points

    @property
    def knockback(self) -> bool:
        """Whether the fighter is in knockback, as a switch that the GM can turn off."""
        return bool(self.knockbacks)

    @knockback.setter
    def knockback(self, holds: bool) -> None:
        self._switch(Trouble.KNOCKBACK, holds)

    @property
    def shock(self) -> bool:
        """Whether the fighter is in shock, as a switch that the GM can turn off."""
        return bool(self.shocks)

    @shock.setter
    def shock(self, holds: bool) -> None:
        self._switch(Trouble.SHOCK, holds)

    def _switch(self, trouble: Trouble, holds: bool) -> None:
        """Clear a trouble. None can begin here, since only a failed check gives it a target."""
        if holds:
            require(self.failures(trouble), "only-cleared", trouble=trouble.value)
        else:
            self.failures(trouble).clear()

    @property
    def is_down(self) -> bool:
        return self.dead or self.lp_lost >= self.max_hp or self.mp_spent >= self.max_mp

    @property
    def usable_strength(self) -> int:
        """The most that gear may require. A Thief or a Ranger is held to half."""
        return self.strength if self.combat_skill == "fighter" else ceil_div(self.strength, 2)

    @property
    def weapon_in_use(self) -> Weapon:
        """The weapon of this round's attack, or else the usual one."""
        return self.weapon(self.plan.means if self.plan and self.plan.action == "attack" else None)

    @property
    def conditions(self) -> list[str]:
        if self.is_down:
            return ["dead" if self.dead else "unconscious"]
        return [*self.ailments, *(trouble.value for trouble in Trouble if self.failures(trouble))]

    @property
    def penalty(self) -> int:
        """What comes off every check: 1 for knockback, and 1 for each failure against shock."""
        return (1 if self.knockbacks else 0) + len(self.shocks)

    def failures(self, trouble: Trouble) -> list[Failure]:
        """The fighter's own list of failed checks against a trouble, not a copy."""
        return self.knockbacks if trouble is Trouble.KNOCKBACK else self.shocks

    def skill(self, name: str) -> int:
        """The level in a skill, which is 0 without it."""
        return self.skills.get(Skill(name), 0)

    def weapon(self, name: str | None) -> Weapon:
        """The named weapon, or else the first that can be used. A monster's is only a name."""
        if self.monster and self.attacks:
            return Weapon(name) if name else FISTS
        if name is None:
            return next(iter(self.usable_weapons), FISTS)
        return next((weapon for weapon in self.weapons if weapon.name == name), FISTS)

    @property
    def usable_weapons(self) -> list[Weapon]:
        """Those that are not too heavy, and have something to shoot."""
        light = filter(self.can_wield, self.weapons)
        return [one for one in light if not one.shoots or has_a_shot(self, one.name)]

    @property
    def wieldable(self) -> list[str]:
        return [weapon.name for weapon in self.weapons if self.can_wield(weapon)]

    @property
    def wielded(self) -> str | None:
        return next(iter(self.wieldable), None)

    def put_in_hand(self, name: str) -> None:
        """The first on the list is the usual one."""
        self.weapons.sort(key=lambda weapon: weapon.name != name)

    def can_wield(self, weapon: Weapon) -> bool:
        return weapon.type is None or weapon.required_strength <= self.usable_strength

    def fixed_value(self, weapon: Weapon, value: Literal["attack_points", "strike_points"]) -> int:
        """A monster's attack or strike points with one of its attacks."""
        named = (getattr(attack, value) for attack in self.attacks if attack.name == weapon.name)
        points: int | None = next(named, None)
        return getattr(self.monster, value) if points is None else points

    def spell(self, name: str | None) -> Spell:
        return next(spell for spell in self.spells if spell.name == name)

    def sheet(self) -> dict[str, Slot]:
        return sheet.of_character(self)

    def state(self) -> dict[str, Slot]:
        return slots_of(self, "hp", "mp", "dead", "knockback", "shock")

    def make_room(self, key: str) -> None:
        sheet.make_room(self, key)

    def typed(self, key: str) -> None:
        outfit.check(self)

    def complete(self, given: set[str]) -> None:
        if "combat-skill" not in given:
            self.combat_skill = self._likely_combat_skill()
        outfit.fit(self)

    def _likely_combat_skill(self) -> CombatSkill:
        """A ranger's skill cannot evade, so it is only for one who has neither of the others."""
        if self.skill("thief") > self.skill("fighter"):
            return "thief"
        return "ranger" if self.skill("ranger") and not self.skill("fighter") else "fighter"
