"""A character: the sheet, and all that has happened to it."""

from collections.abc import Collection, Sequence
from enum import StrEnum
from typing import Annotated, ClassVar, Literal, NamedTuple

from msgspec import Meta, Struct

from rules import engine
from rules.engine import FighterId, Slot
from rules.engine.ammunition import has_a_shot
from rules.engine.in_hand import IN_HAND
from rules.engine.powers.starter_set import StarterSet
from rules.engine.sheet_lists import SheetList
from rules.two_action import sheet
from rules.two_action.gear import (
    SAVES,
    VOCABULARY,
    Adjustment,
    DamageType,
    Place,
    Points,
    Save,
    Usable,
    Weapon,
)
from rules.two_action.sheet import LISTS, MAX_OF_A_KIND

ACTIONS_A_ROUND = 2
MAX_HARM = 99_999

Ability = Annotated[int, Meta(ge=0, le=99)]
Harm = Annotated[int, Meta(ge=0, le=MAX_HARM)]


class Row(StrEnum):
    """Where a fighter stands in its unit. The front screens the rear."""

    FRONT = "front"
    REAR = "rear"


class Stance(StrEnum):
    """What a turn was spent on. Biding lasts to the round's end, the rest to the next turn."""

    GUARDING = "guarding"
    BRACING = "bracing"
    INTERCEPTING = "intercepting"
    BIDING = "biding"


class Unit(NamedTuple):
    """A body of fighters on one side, with a front row and a rear."""

    side: str
    number: int


class Task(Struct):
    """An action that may be paid for over several turns."""

    action: Literal["reload", "cast", "use-item", "other"]
    cost: int
    means: str | None = None
    """The weapon, spell or item, if it is on the sheet."""
    text: str = ""
    target: FighterId | None = None
    provokes: bool = False
    paid: int = 0
    targets: list[FighterId] = []
    """Of a spell or an item that says what it does."""

    @property
    def left(self) -> int:
        """The actions that are still to be paid."""
        return self.cost - self.paid

    @property
    def aimed_at(self) -> list[FighterId]:
        """All whom it is meant for."""
        return self.targets or ([self.target] if self.target else [])


class Response(Struct):
    """What an intercepting fighter will do. A part is an action and its means, as `draw.dagger`."""

    parts: list[str]
    target: FighterId | None = None
    """Of a finishing blow. Attacks aim at the attacker."""
    text: str = ""


class Fighter(engine.Fighter, kw_only=True):
    """A two-action character: its sheet, its harm, and its place in the fight."""

    lists: ClassVar[Sequence[SheetList]] = LISTS
    vocabulary = VOCABULARY
    starter_set = StarterSet("rules.two_action")
    placement: ClassVar[tuple[str, ...]] = (
        "row",
        "unit_number",
        "prone",
        "asleep",
        "cover",
        "fled",
    )

    body: Ability = 2
    skill: Ability = 2
    intellect: Ability = 2
    combat: Adjustment = 0
    capacity: Annotated[int, Meta(ge=1, le=999)] = 15
    """How much harm of all three kinds it takes to faint."""
    armour: Points = 0
    melee_hit_mod: Adjustment = 0
    melee_evade_mod: Adjustment = 0
    ranged_hit_mod: Adjustment = 0
    ranged_evade_mod: Adjustment = 0
    initiative_mod: Adjustment = 0
    shield: bool = False
    weapon_guard: bool = False
    draw_cost: Annotated[int, Meta(ge=0, le=1)] = 1
    row: Row = Row.FRONT
    weapons: Annotated[list[Weapon], Meta(max_length=MAX_OF_A_KIND)] = []
    spells: Annotated[list[Usable], Meta(max_length=MAX_OF_A_KIND)] = []
    items: Annotated[list[Usable], Meta(max_length=MAX_OF_A_KIND)] = []
    saves: Annotated[list[Save], Meta(max_length=MAX_OF_A_KIND)] = []

    wounds: Harm = 0
    fatigue: Harm = 0
    heavy_fatigue: Harm = 0
    prone: bool = False
    asleep: bool = False
    knocked_out: bool = False
    """Unconscious because the GM says so, whatever the counters."""
    dead: bool = False
    fled: bool = False

    unit_number: Annotated[int, Meta(ge=1, le=999)] = 1
    starting_row: Row | None = None
    line: FighterId | None = None
    """Whom this fighter has a line of fire to."""
    cover: bool = False

    initiative: Annotated[int, Meta(ge=-99_999, le=99_999)] | None = None
    follows: FighterId | None = None
    """The closed NPC whose initiative could be read from this one. `NOBODY` once it has left."""
    awaits_turn: bool = False
    actions: Annotated[int, Meta(ge=0, le=ACTIONS_A_ROUND)] = 0
    used: list[str] = []
    """The once-a-round actions that have been taken in this one."""
    opportunities_taken: int = 0
    stance: Stance | None = None
    response: Response | None = None
    task: Task | None = None

    slashing_armour: Points | None = None
    crushing_armour: Points | None = None
    piercing_armour: Points | None = None
    all_saves: Adjustment = 0
    """What each of the three saves is, unless it is listed."""

    @property
    def max_hp(self) -> int:
        return self.capacity

    @property
    def hp(self) -> int:
        return self.capacity - self.wounds - self.fatigue - self.heavy_fatigue

    @property
    def is_down(self) -> bool:
        return self.dead or self.knocked_out or self.hp <= 0

    @property
    def is_unconscious(self) -> bool:
        return self.is_down and not self.dead

    @property
    def is_standing(self) -> bool:
        return not (self.gone or self.fled or self.asleep or self.is_down)

    @property
    def is_present(self) -> bool:
        """Whether there is still someone there to attack."""
        return not (self.gone or self.fled or self.dead)

    @property
    def is_in_line(self) -> bool:
        """Whether the fighter counts in its row. A hidden one does not, or it would be noticed."""
        return self.can_act and self.is_seen

    @property
    def is_closed(self) -> bool:
        """Whether the players may not see this fighter's numbers."""
        return not self.is_open

    @property
    def conditions(self) -> list[str]:
        if not self.is_present:
            return ["dead" if self.dead else "fled"]
        states = {"unconscious": self.is_down, "asleep": self.asleep, "prone": self.prone}
        return [*(name for name, holds in states.items() if holds), *self.ailments]

    @property
    def unit(self) -> Unit:
        return Unit(self.side, self.unit_number)

    @property
    def in_front(self) -> bool:
        return self.row is Row.FRONT

    @property
    def move_metres(self) -> int:
        """How far one move goes."""
        return self.body * 2 + 10

    @property
    def charge_metres(self) -> range:
        """The distances over which the fighter can charge."""
        return range(self.body + 5, self.move_metres + 1)

    def armour_against(self, kind: DamageType | None) -> int:
        """The figure for a type, or else the general one. Harm of no type finds the weakest."""
        if kind is None:
            return min(map(self.armour_against, DamageType))
        figure: int | None = getattr(self, f"{kind}_armour")
        return self.armour if figure is None else figure

    def save_value(self, name: str | None) -> int:
        """A save as it is listed. With no name it is the figure for all three."""
        usual = self.all_saves if not name or name in SAVES.values() else 0
        return next((save.value for save in self.saves if save.name == name), usual)

    @property
    def save_names(self) -> list[str]:
        """The three saves, after any others that the sheet lists."""
        return list(dict.fromkeys([*(save.name for save in self.saves), *SAVES.values()]))

    def weapon(self, name: str | None) -> Weapon | None:
        return next((weapon for weapon in self.weapons if weapon.name == name), None)

    def usable(self, action: str, name: str | None) -> Usable | None:
        """The spell that is cast, or the item that is used, under a name."""
        known = {"cast": self.spells, "use-item": self.items}.get(action, [])
        return next((thing for thing in known if thing.name == name), None)

    def held(self, *, ranged: bool) -> list[Weapon]:
        """The ranged weapons in hand, or the melee ones."""
        return [weapon for weapon in self.weapons if weapon.ranged == ranged and weapon.in_hand]

    def has_a_shot(self, weapon: Weapon) -> bool:
        """By the weapon's own count, or else by the fighter's counter for it."""
        return has_a_shot(self, weapon.name) if weapon.ammo is None else weapon.ammo > 0

    def drop_stance(self) -> None:
        """End any stance, and with it an intercept's response."""
        self.stance = self.response = None

    def sheet(self) -> dict[str, Slot]:
        return sheet.of_character(self)

    def state(self) -> dict[str, Slot]:
        return sheet.of_state(self)

    @property
    def secrets(self) -> Collection[str]:
        return ("initiative",) if self.follows else ()

    @property
    def wieldable(self) -> list[str]:
        return [weapon.name for weapon in self.weapons if not weapon.natural]

    @property
    def wielded(self) -> str | None:
        held = (weapon for weapon in self.weapons if weapon.in_hand and not weapon.natural)
        return next((weapon.name for weapon in held), None)

    def put_in_hand(self, name: str) -> None:
        for weapon in self.weapons:
            if weapon.name == name:
                weapon.put(Place.HAND)
            elif weapon.in_hand:
                weapon.put(Place.STOWED)

    def typed(self, key: str) -> None:
        for weapon in self.weapons:
            weapon.put(weapon.place)

    def complete(self, given: set[str]) -> None:
        """One who would start empty-handed holds the first weapon that was given no place."""
        unplaced = [name for name in self.wieldable if f"weapon.{name}.place" not in given]
        if unplaced and IN_HAND not in given and not any(one.in_hand for one in self.weapons):
            self.put_in_hand(unplaced[0])
