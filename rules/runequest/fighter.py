"""A RuneQuest fighter: the sheet, and all that has happened to it."""

from collections.abc import Sequence
from enum import StrEnum
from typing import Annotated, ClassVar

import msgspec
from msgspec import Meta

from rules.engine import FighterId, Health, Slot
from rules.engine.fighters import MAX_MARKS
from rules.engine.powers.starter_set import StarterSet
from rules.engine.sheet_lists import SheetList
from rules.runequest import sheet
from rules.runequest.body.illness import Disease, Illness
from rules.runequest.body.locations import (
    Points,
    Tally,
)
from rules.runequest.body.physique import Physique
from rules.runequest.character import Score as Score
from rules.runequest.magic.spells import VOCABULARY
from rules.runequest.rounds.plans import AidInProgress, Task, Turn
from rules.runequest.sheet import LISTS

Signed = Annotated[int, Meta(ge=-9999, le=9999)]


class Posture(StrEnum):
    """Whether a fighter is on their feet, on their knees or on the ground."""

    STANDING = "standing"
    KNEELING = "kneeling"
    PRONE = "prone"


class Fighter(Physique, kw_only=True):
    """A character or creature: its sheet, its wounds, and what it is doing this round."""

    lists: ClassVar[Sequence[SheetList]] = LISTS
    vocabulary = VOCABULARY
    starter_set = StarterSet("rules.runequest")
    typed_as: ClassVar[dict[str, object]] = {"hp": Signed, "armour": Points}

    fresh_damage: Tally = 0
    """The general damage that First Aid can still reach."""
    magic_points: Points = 10
    tiredness: Tally = 0
    fp_adjustment: Signed = 0
    load_dropped: bool = False
    blood_loss: Points = 0
    posture: Posture = Posture.STANDING

    dead: bool = False
    unconscious: bool = False
    heroic: bool = False
    shocked: bool = False
    exhausted: bool = False
    fainted: bool = False
    asleep: bool = False
    """Put out by the GM."""
    death_round: int | None = None
    rallied: bool = False
    """Has been above 0 hit points since the death clock was last set."""

    lost_attacks: Points = 0
    lost_parries: Points = 0
    lost_dodges: Points = 0
    closed_on: dict[FighterId, int] = {}
    """The foes whose guard this fighter is inside, and the weapon SRM with which they got there."""
    aid: AidInProgress | None = None
    last_target: FighterId | None = None
    turn: Turn = msgspec.field(default_factory=Turn)
    minutes_mending: Tally | None = None
    """Rest taken towards the next weekly roll. If None, all of the rest since the last fight."""
    unfinished: list[Task] = []
    """The spells that run on into the next round."""
    out_of_magic: bool = False
    """Has fainted at 0 magic points."""
    magic_regained: Tally = 0
    """Rest towards the next magic point, as minutes times POW."""
    stored_mp_spent: Points = 0
    has_appeared: bool = False
    """Whether, as a spirit, it has taken the round that it needs before it can attack."""
    diseases: dict[Disease, Illness] = {}
    experience_rolls: Annotated[list[str], Meta(max_length=MAX_MARKS)] = []
    """The ticks that the GM has let be rolled for."""

    @property
    def stored_mp_left(self) -> int:
        return max(0, self.stored_mp - self.stored_mp_spent)

    @property
    def mp_for_spells(self) -> int:
        """The magic points that can pay for a spell: the fighter's own, and those in store."""
        return self.magic_points + self.stored_mp_left

    def pay_for_spell(self, cost: int) -> int:
        """Spend magic points, the stored ones first, and return how many of those were used."""
        stored = min(cost, self.stored_mp_left)
        self.stored_mp_spent += stored
        self.magic_points -= cost - stored
        return stored

    @property
    def is_down(self) -> bool:
        return self.dead or self.unconscious

    @property
    def is_standing(self) -> bool:
        return not (self.gone or self.dead or self.unconscious)

    @property
    def can_act(self) -> bool:
        is_out = self.gone or self.dead or self.unconscious
        return not (is_out or (self.effects and self.is_helpless))

    @property
    def can_be_wounded(self) -> bool:
        return not self.is_spirit

    @property
    def health(self) -> Health:
        if self.is_down:  # The engine would list every condition, to look for death among them.
            return Health.DEAD if self.dead else Health.DOWN
        health = super().health
        return Health.HURT if health is Health.UNHURT and self.is_injured else health

    @property
    def conditions(self) -> list[str]:
        if self.dead:
            return ["dead"]
        parts = self.parts.values()
        present = {
            "unconscious": self.unconscious,
            "heroic": self.heroic,
            "coma": self.in_coma,
            self.posture.value: self.posture is not Posture.STANDING and not self.is_spirit,
            "bleeding": any(part.bleeding for part in parts),
            "shock": any(part.shock for part in parts),
            "severed": any(part.severed for part in parts),
            "crippled": any(part.crippled for part in parts),
            "impaled": self.is_impaled,
        }
        return [*self.ailments, *(condition for condition, holds in present.items() if holds)]

    @property
    def current_constitution(self) -> int:
        """CON, less what blood loss has taken."""
        return max(0, self.constitution - self.blood_loss) if self.blood_loss else self.constitution

    @property
    def in_coma(self) -> bool:
        return self.current_constitution == 0

    @property
    def actions_left(self) -> int:
        return self.actions - self.turn.actions_used

    def sheet(self) -> dict[str, Slot]:
        return sheet.of_character(self)

    def state(self) -> dict[str, Slot]:
        return sheet.of_state(self)

    def typed(self, key: str) -> None:
        sheet.follow(self, key)

    def complete(self, given: set[str]) -> None:
        if "original-siz" not in given:
            self.original_size = self.size
        if "mp" not in given:
            self.magic_points = self.power
        self.refit()
        # A horn or a shield of one's own took the right hand until it was described.
        if not (self.wielded or any(key.endswith(".place") for key in given)):
            for weapon in reversed(self.weapons):
                if weapon.name in self.wieldable:
                    self.take_if_free(weapon)
        if self.recipe:
            self._pin_in_recipe(given)

    def _pin_in_recipe(self, given: set[str]) -> None:
        """Keep the typed values that typing the sheet again, with its dice rolled, would lose."""
        if "mp" in given:
            self.recipe.setdefault("mp", str(self.magic_points))
        if "armour" in given and "armour" not in self.recipe:
            for location, part in self.parts.items():
                if part.armour != self.armour:
                    self.recipe.setdefault(f"{location}.armour", str(part.armour))
