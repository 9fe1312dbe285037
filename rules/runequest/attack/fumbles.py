"""Rolling on the fumble table, and what each of its named results does."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import TYPE_CHECKING, ClassVar

from msgspec.structs import replace

from rules.engine import Effect, Field, FighterId, Seat, Step, Verb, require
from rules.engine.commands import Picks
from rules.engine.use_book import befall
from rules.runequest.attack import hits
from rules.runequest.attack.hits import Hit
from rules.runequest.attack.settle import Settle
from rules.runequest.body.locations import Region
from rules.runequest.equipment import handling
from rules.runequest.equipment.weapons import Kind, Place, Style, Weapon
from rules.runequest.events import Fumbled
from rules.runequest.fighter import Fighter, Posture
from rules.runequest.levels import Level
from rules.runequest.tables import FUMBLES, FURTHER_ROLLS

if TYPE_CHECKING:
    from rules.runequest.aliases import Fight, Scene

UNENGAGED = "unengaged"
"""The clock of rounds in which a fighter neither makes nor receives a melee attack."""
_DEEPEST = 3
"""How many times over a book's rows can send a fumble back to the table."""


class Fumble(Step, tag="fumble"):
    """One roll on the table. `kind` is that of the fumbled attack, and None for a defence."""

    fighter: FighterId
    item: str | None
    kind: Kind | None = None
    chance: int = 0
    depth: int = 0
    """How many rolls on the table led to this one."""

    def resolve(self, scene: Scene) -> None:
        fighter = scene.encounter[self.fighter]
        if fighter.dead or fighter.gone:
            return
        roll = scene.roll(fighter, "fumble", (100,)).total
        row = FUMBLES.look_up(scene, roll)
        mishap = _Mishap(scene, fighter, self)
        for result in row.results:
            if result not in FURTHER_ROLLS:
                _RESULTS[result](mishap)
            elif row.is_the_books and self.depth >= _DEEPEST:
                mishap.lose_attack()
            else:
                mishap.roll_again(FURTHER_ROLLS[result])
        befall(scene, FUMBLES, row, fighter)


class _Mishap:
    """A fumble as it befalls a fighter, with a method for each result of the table.

    A result that cannot apply becomes a lost attack.
    """

    def __init__(self, scene: Scene, fighter: Fighter, fumble: Fumble) -> None:
        self.scene, self.fighter, self.fumble = scene, fighter, fumble

    def lose_attack(self) -> None:
        self.fighter.lost_attacks += 1
        self._tell("lose-attacks", 1)

    def lose_parry(self) -> None:
        self.fighter.lost_parries += 1
        self._tell("lose-parry")

    def lose_dodge(self) -> None:
        self.fighter.lost_dodges += 1
        self._tell("lose-dodge")

    def lose_attacks(self) -> None:
        count = self._roll(3)
        self.fighter.lost_attacks += count
        self._tell("lose-attacks", count)

    def lose_attacks_and_parries(self) -> None:
        count = self._roll(3)
        self.fighter.lost_attacks += count
        self.fighter.lost_parries += count
        self._tell("lose-attacks-and-parries", count)

    def drop_shield(self) -> None:
        for item in handling.in_hand(self.fighter):
            if item.style is Style.SHIELD:
                return handling.drop(self.scene, self.fighter, item)
        return self.lose_attack()

    def lose_armour(self) -> None:
        """Lose the armour of a rolled location."""
        location = hits.roll_location(self.scene, self.fighter)
        if not self.fighter.parts[location].armour:
            return self.lose_attack()
        self.fighter.parts[location].armour = 0
        return self.scene.tell(Fumbled(self.fighter.id, "armour-falls", location=location))

    def fall(self) -> None:
        """Fall prone, with no parry this round and 1D3 rounds before rising."""
        self.fighter.posture = Posture.PRONE
        if not self.fighter.has_effect("off-balance"):
            self.fighter.effects.append(Effect("off-balance", rounds=1))
        self._hinder(Effect("floored", rounds=self._roll(3)))

    def twist_ankle(self) -> None:
        """Move at half the rate for 5D10 rounds."""
        if not self.fighter.locations_in(Region.LEG):
            return self.lose_attack()
        return self._hinder(Effect("twisted-ankle", rounds=self._roll(10, 10, 10, 10, 10)))

    def blur_vision(self) -> None:
        """Take −25 to attack and parry for 1D3 unengaged rounds."""
        penalty = {"attack": -25, "parry": -25}
        self._hinder(Effect("blurred-vision", penalty, self._roll(3), UNENGAGED))

    def dim_vision(self) -> None:
        """Take −50 to attack and parry for 1D6 unengaged rounds."""
        penalty = {"attack": -50, "parry": -50}
        self._hinder(Effect("dimmed-vision", penalty, self._roll(6), UNENGAGED))

    def block_vision(self) -> None:
        """Neither attack nor parry for 1D6 unengaged rounds."""
        self._hinder(Effect("blocked-vision", {}, self._roll(6), UNENGAGED))

    def get_distracted(self) -> None:
        """Give foes +25 to attack next round."""
        next_round = self.scene.encounter.round + 1
        self._hinder(Effect("distracted", {"attacks-against": 25}, 2, first_round=next_round))

    def drop_item(self) -> None:
        """Drop the item used, out of reach for 1D3 rounds."""
        if item := self._item():
            rounds = self._roll(3)
            item.place = Place.GROUND
            item.usable_from_round = self.scene.encounter.round + rounds
            self._tell("item-dropped", rounds)

    def fling_item(self) -> None:
        """Send the item used flying 1D6 metres."""
        if item := self._item():
            item.place = Place.GROUND
            self._tell("item-flies", self._roll(6))

    def break_item(self) -> None:
        item = self._item()
        if item and (item.enchanted or not item.ap):
            self.lose_attack()
        elif item:
            self._tell("item-breaks")
            handling.wear(self.scene, self.fighter, item, item.ap)

    def go_astray(self, *, friend: bool, attack: _Harm, defence: _Harm) -> None:
        """An attack hits the wrong person, and a defence lets the foe's attack in."""
        fight, fumble = self.scene.encounter, self.fumble
        if fumble.kind is None:
            level, maximum = defence
            # The GM may have struck the blow out while an earlier row waited for them.
            waiting = (step for step in reversed(fight.agenda) if isinstance(step, Settle))
            if settle := next(waiting, None):
                settle.exchange.raise_to(level)
                settle.exchange.maximum_damage |= maximum
            self._tell("wide-open")
        else:
            victim = None if friend else self.fighter.id
            fight.push(StrayBlow(fumble, *attack, victim))

    def roll_again(self, times: int) -> None:
        self._tell("roll-again", times)
        for _ in range(times):
            self.scene.encounter.push(replace(self.fumble, depth=self.fumble.depth + 1))

    def _item(self) -> Weapon | None:
        item = self.fighter.weapon(self.fumble.item)
        if item in handling.in_hand(self.fighter):
            return item
        self.lose_attack()
        return None

    def _hinder(self, effect: Effect) -> None:
        """A second dose of the same trouble replaces the first, unless that lasts longer."""
        earlier = [dose for dose in self.fighter.effects if dose.name == effect.name]
        self._tell(effect.name, effect.rounds or 0)
        for dose in earlier:
            effect.rounds = max(effect.rounds or 0, dose.rounds or 0)
            effect.first_round = min(effect.first_round, dose.first_round)
            self.fighter.effects.remove(dose)
        self.fighter.effects.append(effect)

    def _roll(self, *sides: int) -> int:
        return self.scene.roll(self.fighter, "fumble-extent", sides).total

    def _tell(self, result: str, amount: int = 0) -> None:
        self.scene.tell(Fumbled(self.fighter.id, result, amount))


_Harm = tuple[Level, bool]
"""The level of a hit, and whether the weapon does its maximum."""
_Result = Callable[[_Mishap], None]
_ROLLED, _MAXIMUM, _CRITICAL = (Level.SUCCESS, False), (Level.SUCCESS, True), (Level.CRITICAL, True)


def _hit_friend(attack: _Harm) -> _Result:
    return lambda mishap: mishap.go_astray(friend=True, attack=attack, defence=_ROLLED)


def _hit_self(attack: _Harm, defence: _Harm) -> _Result:
    return lambda mishap: mishap.go_astray(friend=False, attack=attack, defence=defence)


_RESULTS: Mapping[str, _Result] = {
    "lose-attack": _Mishap.lose_attack,
    "lose-parry": _Mishap.lose_parry,
    "lose-dodge": _Mishap.lose_dodge,
    "lose-attacks": _Mishap.lose_attacks,
    "lose-attacks-and-parries": _Mishap.lose_attacks_and_parries,
    "drop-shield": _Mishap.drop_shield,
    "lose-armour": _Mishap.lose_armour,
    "fall-prone": _Mishap.fall,
    "twist-ankle": _Mishap.twist_ankle,
    "blur-vision": _Mishap.blur_vision,
    "dim-vision": _Mishap.dim_vision,
    "block-vision": _Mishap.block_vision,
    "get-distracted": _Mishap.get_distracted,
    "drop-weapon": _Mishap.drop_item,
    "fling-weapon": _Mishap.fling_item,
    "break-weapon": _Mishap.break_item,
    "hit-friend": _hit_friend(_ROLLED),
    "hit-friend-hard": _hit_friend(_MAXIMUM),
    "hit-friend-critically": _hit_friend(_CRITICAL),
    "hit-self": _hit_self(_ROLLED, _MAXIMUM),
    "hit-self-hard": _hit_self(_MAXIMUM, _CRITICAL),
    "hit-self-critically": _hit_self(_CRITICAL, _CRITICAL),
}


class StrayBlow(Step, tag="stray-blow"):
    """A fumbled attack that hits a friend, whom the GM picks, or else the fumbler."""

    reactive: ClassVar[bool] = True
    fumble: Fumble
    level: Level
    maximum: bool
    victim: FighterId | None

    def friends(self, fight: Fight) -> list[FighterId]:
        """The fumbler's allies who are still up, and so might be hit."""
        allies = fight.allies_of(fight[self.fumble.fighter])
        return [ally.id for ally in allies if ally.is_standing and not ally.is_spirit]

    def seats(self, fight: Fight) -> list[Seat]:
        asks = self.victim is None and not fight[self.fumble.fighter].gone and self.friends(fight)
        return [Seat(self.fumble.fighter, for_gm=True)] if asks else []

    def answers(self) -> Sequence[type[Verb]]:
        return (PickFriend,)

    def default(self, fight: Fight, fighter: Fighter) -> Verb:
        return PickFriend(fighter.id, self.friends(fight)[0])

    def resolve(self, scene: Scene) -> None:
        fight, fumble = scene.encounter, self.fumble
        attacker, victim = fight[fumble.fighter], fight[self.victim or fumble.fighter]
        if attacker.gone or victim.dead or fumble.kind is None:
            return
        scene.tell(Fumbled(attacker.id, "hits-self" if victim is attacker else "hits-friend"))
        weapon = handling.named(attacker, fumble.item)
        hit = Hit(attacker, victim, weapon, fumble.kind, self.level, fumble.chance)
        hit.roll_force(scene, maximum=self.maximum)
        hit.roll_pierce(scene)
        hit.tell(scene)
        hits.land(scene, hit, hit.force)


class PickFriend(Verb, tag="pick-friend"):
    """The GM's choice of whom a stray blow hits. With nobody in reach, that is the fumbler."""

    gm_only: ClassVar[bool] = True
    target: FighterId

    @classmethod
    def admit(cls, fight: Fight, fighter: Fighter) -> None:
        step = fight.pending(StrayBlow)
        require(step and step.fumble.fighter == fighter.id, "not-asked", fighter=fighter.id)

    @classmethod
    def fields(cls, fight: Fight, fighter: Fighter, picks: Picks) -> Iterator[Field]:
        yield Field("target", [*fight.expect(StrayBlow).friends(fight), fighter.id])

    def perform(self, scene: Scene) -> None:
        scene.encounter.expect(StrayBlow).victim = self.target
