"""A character in a fight: wounds, place, and what lasts from one turn to the next."""

from collections.abc import Sequence
from enum import StrEnum
from typing import Annotated, ClassVar, Self

import msgspec
from msgspec import Meta, Struct
from msgspec.structs import replace

from rules.dice.arithmetic import ceil_div
from rules.engine import FighterId, Name, Slot, require
from rules.engine.effects import factor_of
from rules.engine.powers.notation import Condition
from rules.engine.sheet_lists import SheetList
from rules.gurps import sheet
from rules.gurps.armoury import READY_MADE, THRUSTS
from rules.gurps.character import MAX_WEAPONS, Character
from rules.gurps.damage import DamageType
from rules.gurps.gear import VOCABULARY, TypedDr, Weapon
from rules.gurps.sheet import LISTS
from rules.gurps.spells import STARTER_SET, Energy

MOST_SHOCK = 4
DEATH_MULTIPLE = 5

Tally = Annotated[int, Meta(ge=0)]
Remaining = Annotated[int, Meta(ge=-9999, le=999)]


class Lane(StrEnum):
    """Where a fighter stands on their own side."""

    FRONT = "front"
    BACK = "back"


class Stance(StrEnum):
    """What the latest action does to a fighter's defences, until their next turn."""

    ALL_OUT_ATTACK = "all-out-attack"
    MOVE_AND_ATTACK = "move-and-attack"
    DODGE = "increased-dodge"
    PARRY = "increased-parry"
    BLOCK = "increased-block"
    DOUBLE = "double-defence"


class Opening(Struct):
    """What a feint has won."""

    target: FighterId
    penalty: int


class Watch(Struct):
    """A Wait that has not yet been triggered."""

    response: str
    trigger: str


class Casting(Struct):
    """A spell that is being concentrated on."""

    spell: Name
    energy: Energy
    target: FighterId | None
    turns_left: int
    modifier: int = 0
    others: list[FighterId] = []
    """Its targets after the first."""
    roll: int = 0
    """The casting roll, once it has been made."""
    needed: int = 0

    @property
    def aimed_at(self) -> list[FighterId]:
        return [self.target, *self.others] if self.target else []


class Bout(Struct, omit_defaults=True):
    """All that is forgotten when a fight ends or its fighter goes down."""

    target: FighterId | None = None
    must_pursue: bool = False
    """Whether the target has turned away, so that the next attack on them is a wild swing."""
    stance: Stance | None = None
    watch: Watch | None = None
    opening: Opening | None = None
    next_opening: Opening | None = None
    casting: Casting | None = None
    missile: Weapon | None = None
    shock: Tally = 0
    """In force, during the fighter's own turn."""
    next_shock: Tally = 0
    defences: list[str] = []
    """The kind of each one tried since the fighter's last turn."""
    parries: list[str] = []
    """The weapon of each one."""
    attacked_with: str | None = None
    rolls_in_surprise: Tally = 0
    """How many rolls to get over surprise have failed."""
    is_stun_mental: bool = False
    used_both_hands: bool = False
    has_fast_drawn: bool = False
    is_surprise_total: bool = False
    """Whether failed rolls to get over it earn no bonus."""


class Fighter(Character, kw_only=True):
    """A character in a fight, with their lane, wounds and fatigue."""

    lists: ClassVar[Sequence[SheetList]] = LISTS
    vocabulary = VOCABULARY
    starter_set = STARTER_SET
    typed_as: ClassVar[dict[str, object]] = Character.typed_as | {"hp": Remaining, "fp": Remaining}
    placement: ClassVar[tuple[str, ...]] = (
        *("lane", "prone", "stunned", "stance"),
        *("unconscious", "mortally_wounded", "dead"),
    )

    lane: Lane = Lane.FRONT
    formed_up: Lane | None = None
    """The lane in which the fight began, to go back to after it."""
    hp_lost: Tally = 0
    fp_lost: Tally = 0
    prone: bool = False
    stunned: bool = False
    unconscious: bool = False
    mortally_wounded: bool = False
    dead: bool = False
    bleeding: bool = False
    seconds_bled: Tally = 0
    minutes_clotting: Tally = 0
    drawn: Name | None = None
    """The weapon that was last taken in hand. Until there is one, it is the first on the sheet."""
    cp_uses: list[str] = []
    """The uses of character points that are spent for this adventure."""
    bout: Bout = msgspec.field(default_factory=Bout)
    treated: Tally = 0
    """How much of the hit points lost has had First Aid."""
    spell_fatigue: Tally = 0
    """How much of the fatigue lost went on spells."""
    luck_used: bool = False
    feels_lucky: bool = False
    """Whether Luck is to work on the next success roll."""

    @property
    def hp(self) -> int:
        return self.full_hp - self.hp_lost

    @hp.setter
    def hp(self, points: int) -> None:
        """On a sheet that is still being written, `HP 13` means the full figure."""
        if self.id:
            self.hp_lost = _lost(points, -DEATH_MULTIPLE * self.full_hp, self.full_hp)
        else:
            Slot(self, "full_hp").assign(str(points))

    @property
    def fp(self) -> int:
        return self.full_fp - self.fp_lost

    @fp.setter
    def fp(self, points: int) -> None:
        if self.id:
            self.fp_lost = _lost(points, -self.full_fp, self.full_fp)
        else:
            Slot(self, "full_fp").assign(str(points))

    @property
    def stance(self) -> Stance | None:
        """The one part of the bout that an attacker can see and that bears on the odds."""
        return self.bout.stance

    @stance.setter
    def stance(self, stance: Stance | None) -> None:
        self.bout.stance = stance

    @property
    def is_down(self) -> bool:
        return self.unconscious or self.dead or self.mortally_wounded

    @property
    def is_reeling(self) -> bool:
        """Whether less than a third of the hit points is left, which halves Move and Dodge."""
        return 3 * self.hp < self.full_hp

    @property
    def is_tired(self) -> bool:
        """Whether less than a third of the fatigue points is left, which halves Move and Dodge."""
        return 3 * self.fp < self.full_fp

    @property
    def is_exhausted(self) -> bool:
        """Whether no fatigue points are left. A machine, which never has any, does not tire."""
        return self.fp <= 0 < self.full_fp

    @property
    def move(self) -> int:
        """Move as it is now, halved for reeling and again for being tired."""
        full = self.full_move
        if self.effects:
            added = sum(effect.modifiers.get("move", 0) for effect in self.effects)
            full = max(0, int((full + added) * factor_of(self, "move")))
        return halved(full, [self.is_reeling, self.is_tired].count(True))

    @property
    def is_dazed(self) -> bool:
        """Whether the fighter is stunned, by a wound or by surprise."""
        return self.stunned or self.is_under(Condition.SURPRISED)

    @property
    def usual_item(self) -> Weapon | None:
        """The weapon that is in hand, or would be had it not been dropped."""
        first = None
        for weapon in self.weapons:
            if not weapon.unarmed:
                if self.drawn in (None, weapon.name):
                    return self.item_of(weapon)
                first = first or self.item_of(weapon)
        return first

    @property
    def in_hand(self) -> Weapon | None:
        """The weapon that is held, if any."""
        item = self.usual_item
        return None if item is None or item.lies else item

    @property
    def wieldable(self) -> list[str]:
        return [one.name for one in self.weapons if not one.unarmed and self.item_of(one) is one]

    @property
    def wielded(self) -> str | None:
        item = self.usual_item
        return item.name if item else None

    def put_in_hand(self, name: str) -> None:
        """The first on the sheet is the usual one, and its other uses go with it."""
        self.weapons = sorted(self.weapons, key=lambda use: self.item_of(use).name != name)
        self.drawn = None

    @property
    def has_a_free_arm(self) -> bool:
        """Whether a shield could be used: not with a two-handed weapon, nor after such a use."""
        held = self.in_hand
        return not (self.bout.used_both_hands or (held and held.two_handed))

    @property
    def can_block(self) -> bool:
        return self.shield > 0 and self.has_a_free_arm

    @property
    def untreated(self) -> int:
        """The hit points lost since the last First Aid."""
        return max(0, self.hp_lost - self.treated)

    def lose_hp(self, points: int) -> None:
        """Whatever has healed meanwhile no longer counts as treated."""
        self.treated = min(self.treated, self.hp_lost)
        self.hp_lost += points

    @property
    def ready_weapons(self) -> list[Weapon]:
        """The uses of what is in hand, and then the unarmed attacks, best first."""
        held = self.in_hand
        armed = [use for use in self.weapons if not use.unarmed and self.item_of(use) is held]
        unarmed = (weapon for weapon in self.arms if weapon.unarmed)
        return armed + sorted(unarmed, key=lambda weapon: -weapon.skill)

    @property
    def conditions(self) -> list[str]:
        if self.dead:
            return ["dead"]
        holding = {
            "mortally-wounded": self.mortally_wounded,
            "unconscious": self.is_down,
            "stunned": self.stunned and not self.is_down,
            "prone": self.prone and not self.is_down,
            "disarmed": self.usual_item and not self.in_hand and not self.is_down,
            "concentrating": self.bout.casting,
            "bleeding": self.bleeding,
        }
        return [*(name for name, holds in holding.items() if holds), *self.ailments]

    def weapon(self, name: str | None) -> Weapon:
        """The named weapon. By default a spell held ready comes first, and fists last."""
        missile = self.bout.missile
        if missile and name in (None, missile.name):
            return missile
        if name is None:
            return self.in_hand or self.ready_weapons[0]
        return next(weapon for weapon in self.arms if weapon.name == name)

    def has_weapon(self, name: str | None) -> bool:
        """Whether `weapon` would find one by this name, ready or not."""
        means = (self.bout.missile, *self.arms)
        return name is None or any(weapon and weapon.name == name for weapon in means)

    def is_ready(self, weapon: Weapon) -> bool:
        """Whether a weapon is in hand, as fists and a held spell always are."""
        return not weapon.can_be_dropped or self.item_of(weapon) is self.in_hand

    def without_luck(self) -> Self:
        """A copy to make a roll that is not saved, and so could never use Luck up."""
        return replace(self, feels_lucky=False)

    def get_up(self) -> None:
        """With time to spare, a fighter stands, gathers their weapons and loads them."""
        self.bout = Bout()
        self.prone = False
        self.stunned = False
        self.drawn = None
        for weapon in self.weapons:
            weapon.lies = None
            weapon.loading = 0

    def make_room(self, key: str) -> None:
        kind, _, name = key.partition(".")
        if kind != "dr-vs":
            super().make_room(key)
        elif key not in self.sheet():
            require(name in VOCABULARY.types, "not-one-of", text=name, choices=VOCABULARY.types)
            self.typed_dr.append(TypedDr(DamageType(name)))

    def typed(self, key: str) -> None:
        kind, _, rest = key.partition(".")
        name, _, part = rest.partition(".")
        if kind == "spell":
            self.spell(name).reconcile(part)
        elif kind == "weapon" and name in THRUSTS and not part:
            self._match_thrust(self.weapon(name))
        elif key in ("hp", "fp") and not self.id:
            self._roll_as_maximum(key)
        elif key == "drawn" or (kind, part) in (("weapon", "same-as"), ("innate", "weapon")):
            self._name_by_id((self.sheet() | self.state())[key])

    def _roll_as_maximum(self, pool: str) -> None:
        """Dice are rolled once the fighter has joined, when `hp` would mean what is left."""
        self.recipe.pop(f"max-{pool}", None)
        if dice := self.recipe.pop(pool, None):
            self.recipe[f"max-{pool}"] = dice

    def _name_by_id(self, slot: Slot) -> None:
        """A value that names a ready-made weapon, such as `Large Knife`, means its id."""
        key = slot.text.lower().replace(" ", "-")
        if not self.has_weapon(slot.text) and key in READY_MADE and self.has_weapon(key):
            slot.assign(key)

    def _match_thrust(self, weapon: Weapon) -> None:
        """A ready-made weapon brings its thrust with it, at the same skill."""
        thrust = THRUSTS[weapon.name].name
        if len(self.weapons) < MAX_WEAPONS:
            self.make_room(f"weapon.{thrust}")
        if self.has_weapon(thrust):
            self.weapon(thrust).skill = weapon.skill

    def sheet(self) -> dict[str, Slot]:
        return sheet.of_character(self)

    def state(self) -> dict[str, Slot]:
        return sheet.of_state(self)


def halved(figure: int, times: int) -> int:
    """A figure halved so many times, rounding up."""
    return ceil_div(figure, 2**times)


def _lost(points: int, least: int, most: int) -> int:
    require(least <= points <= most, "out-of-range", text=str(points), low=least, high=most)
    return most - points
