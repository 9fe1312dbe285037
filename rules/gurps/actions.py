"""The actions that neither attack nor cast."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from typing import TYPE_CHECKING, ClassVar

from rules.engine import Field, FighterId, Verb, require
from rules.engine.commands import Picks
from rules.engine.conditions import rouse, sleeping_friends
from rules.engine.powers import interpreter, targets
from rules.engine.powers.magic import Casting
from rules.gurps import ammunition, injury, lanes, levels
from rules.gurps.damage import read_damage
from rules.gurps.events import Acted, Strained, Waited
from rules.gurps.fighter import Fighter, Lane, Stance, Watch
from rules.gurps.gear import Weapon
from rules.gurps.lanes import BACK, FRONT
from rules.gurps.rolls import attempt
from rules.gurps.turns import Action, Choosing

if TYPE_CHECKING:
    from rules.gurps.aliases import Fight, Scene

ADVANCE, CLOSE, WITHDRAW, STAY = "advance", "close-in", "withdraw", "stay"
RESPONSES = ("attack", "all-out-attack", "feint", "ready")
GUARDS = (Stance.DODGE, Stance.PARRY, Stance.BLOCK, Stance.DOUBLE)


class Move(Action, tag="move"):
    """The Move manoeuvre: advance, close in on an empty front, withdraw, or stay and disengage."""

    way: str

    @classmethod
    def fields(cls, fight: Fight, fighter: Fighter, picks: Picks) -> Iterator[Field]:
        yield Field("way", (ADVANCE, CLOSE, WITHDRAW, STAY))

    def check_possible(self, fight: Fight) -> None:
        fighter = fight[self.fighter]
        if self.way == STAY:
            return
        require(not fighter.prone, "prone-cannot-move", fighter=fighter.id)
        require(fighter.move, "rooted", fighter=fighter.id)
        start = BACK if self.way == ADVANCE else FRONT
        require(fighter.lane is start, "wrong-lane", fighter=fighter.id, lane=fighter.lane)
        if self.way == ADVANCE:
            require(lanes.has_room(fight, fighter.side), "front-full")
        elif self.way == CLOSE:
            require(lanes.exposed_sides(fight, fighter), "line-holds")

    def begin(self, scene: Scene, fighter: Fighter) -> None:
        if self.way == ADVANCE:
            lanes.change_lane(scene, fighter, FRONT)
        elif self.way == CLOSE:
            for side in lanes.exposed_sides(scene.encounter, fighter):
                lanes.make_contact(scene, fighter, side)

    def may_finish(self, fight: Fight) -> bool:
        """Advancing and closing in are over once begun, so no interruption undoes them."""
        return self.way in (ADVANCE, CLOSE) or self.is_possible(fight)

    def finish(self, scene: Scene, fighter: Fighter) -> None:
        if self.way == WITHDRAW:
            lanes.change_lane(scene, fighter, BACK)
        elif self.way == STAY:
            lanes.let_go(fighter)
            scene.tell(Acted(fighter.id, STAY))


class FormUp(Verb, tag="form-up"):
    """Choosing a lane, which is free until the fight begins."""

    lane: str

    @classmethod
    def admit(cls, fight: Fight, fighter: Fighter) -> None:
        require(not fight.round, "formed-up")

    @classmethod
    def fields(cls, fight: Fight, fighter: Fighter, picks: Picks) -> Iterator[Field]:
        yield Field("lane", [lane.value for lane in Lane])

    def check(self, fight: Fight) -> None:
        fighter = fight[self.fighter]
        require(fighter.lane != self.lane, "wrong-lane", fighter=fighter.id, lane=fighter.lane)
        require(self.lane == BACK or lanes.has_room(fight, fighter.side), "front-full")

    def perform(self, scene: Scene) -> None:
        lanes.change_lane(scene, scene.encounter[self.fighter], Lane(self.lane))


class Ready(Action, tag="ready"):
    """Take a weapon in hand in place of another, or spend a turn on reloading."""

    weapon: str

    @classmethod
    def check_able(cls, fight: Fight, fighter: Fighter) -> None:
        require(_to_ready(fighter), "nothing-to-ready", fighter=fighter.id)

    @classmethod
    def fields(cls, fight: Fight, fighter: Fighter, picks: Picks) -> Iterator[Field]:
        names = [weapon.name for weapon in fighter.weapons]
        yield Field("weapon", _to_ready(fighter), unlisted=names)

    def check_possible(self, fight: Fight) -> None:
        fighter = fight[self.fighter]
        weapon = _on_sheet(fighter, self.weapon)
        require(not fighter.item_of(weapon).lies, "weapon-dropped", means=self.weapon)
        require(weapon.loading or not fighter.is_ready(weapon), "ready-already", means=self.weapon)

    def perform(self, scene: Scene) -> None:
        """Fast-Draw is tried once a turn, and if it succeeds the turn is still to be taken."""
        fighter, step = scene.encounter[self.fighter], scene.encounter.expect(Choosing)
        weapon = _on_sheet(fighter, self.weapon)
        level = levels.fast_draw(scene.encounter, fighter, weapon)
        if level is None or step.response or fighter.bout.has_fast_drawn:
            super().perform(scene)
            return
        fighter.bout.has_fast_drawn = True
        scene.tell(Strained(fighter.id))
        verdict = attempt(scene, fighter, "fast-draw", level, weapon.name).verdict
        if verdict.success:
            self.finish(scene, fighter)
        elif verdict.fumble:
            if not fighter.is_ready(weapon):
                fighter.drawn = weapon.name
                lanes.drop(scene, fighter)
            Pass(fighter.id).perform(scene)
        else:
            super().perform(scene)

    def finish(self, scene: Scene, fighter: Fighter) -> None:
        weapon = _on_sheet(fighter, self.weapon)
        if fighter.is_ready(weapon):
            _reload(scene, fighter, weapon)
        else:
            fighter.drawn = weapon.name
            scene.tell(Acted(fighter.id, "draw", weapon.name))


def _reload(scene: Scene, fighter: Fighter, weapon: Weapon) -> None:
    turns = max(weapon.reload, weapon.loading)
    weapon.loading -= 1
    turn = turns - weapon.loading
    stage = "start-reloading" if turn == 1 else "reload"
    scene.tell(Acted(fighter.id, stage if weapon.loading else "loaded", weapon.name, turn, turns))


def _on_sheet(fighter: Fighter, name: str) -> Weapon:
    return next(weapon for weapon in fighter.weapons if weapon.name == name)


def _to_ready(fighter: Fighter) -> list[str]:
    loading = [weapon.name for weapon in fighter.ready_weapons if weapon.loading]
    items = (weapon for weapon in fighter.weapons if fighter.item_of(weapon) is weapon)
    return loading + [item.name for item in items if not item.lies and not fighter.is_ready(item)]


class StandUp(Action, tag="stand-up"):
    """A turn spent on getting up from prone."""

    @classmethod
    def check_able(cls, fight: Fight, fighter: Fighter) -> None:
        require(fighter.prone, "not-prone", fighter=fighter.id)

    def finish(self, scene: Scene, fighter: Fighter) -> None:
        fighter.prone = False
        scene.tell(Acted(fighter.id, self.tag()))


class PickUp(Action, tag="pick-up"):
    """A turn spent on taking up a dropped weapon, which must lie in the fighter's own lane."""

    weapon: str

    @classmethod
    def check_able(cls, fight: Fight, fighter: Fighter) -> None:
        require(any(item.lies for item in fighter.weapons), "nothing-dropped", fighter=fighter.id)

    @classmethod
    def fields(cls, fight: Fight, fighter: Fighter, picks: Picks) -> Iterator[Field]:
        yield Field("weapon", [weapon.name for weapon in fighter.weapons if weapon.lies])

    def check_possible(self, fight: Fight) -> None:
        near = [weapon.name for weapon in lanes.within_grasp(fight[self.fighter])]
        require(self.weapon in near, "lies-elsewhere", means=self.weapon)

    def finish(self, scene: Scene, fighter: Fighter) -> None:
        weapon = _on_sheet(fighter, self.weapon)
        weapon.lies = None
        for use in fighter.weapons:
            if use.thrown and fighter.item_of(use) is weapon and ammunition.is_spent(fighter, use):
                ammunition.give_back(fighter, use)
        fighter.drawn = weapon.name
        scene.tell(Acted(fighter.id, self.tag(), weapon.name))


class AllOutDefence(Action, tag="all-out-defence"):
    """All-Out Defence: +2 to one defence, or a second defence if the first fails."""

    option: str

    @classmethod
    def fields(cls, fight: Fight, fighter: Fighter, picks: Picks) -> Iterator[Field]:
        yield Field("option", [guard.value for guard in GUARDS])

    def check_possible(self, fight: Fight) -> None:
        has_means = self.option != Stance.BLOCK or fight[self.fighter].shield
        require(has_means, "no-shield", fighter=self.fighter)
        held = fight[self.fighter].in_hand
        is_slung = self.option == Stance.BLOCK and held and held.two_handed
        require(not is_slung, "hands-full", fighter=self.fighter)

    def begin(self, scene: Scene, fighter: Fighter) -> None:
        fighter.bout.stance = Stance(self.option)

    def finish(self, scene: Scene, fighter: Fighter) -> None:
        scene.tell(Acted(fighter.id, self.tag(), self.option))


class UseElixir(Action, tag="elixir"):
    """A turn spent on using an elixir, on oneself or on a friend in the same lane."""

    at_leisure: ClassVar[bool] = True
    option_names: ClassVar[Mapping[str, str]] = {"spell": "item"}

    item: str
    target: FighterId | None = None

    @classmethod
    def check_able(cls, fight: Fight, fighter: Fighter) -> None:
        require(any(elixir.count for elixir in fighter.elixirs), "no-elixirs", fighter=fighter.id)

    @classmethod
    def fields(cls, fight: Fight, fighter: Fighter, picks: Picks) -> Iterator[Field]:
        yield Field("item", [elixir.name for elixir in fighter.elixirs if elixir.count])
        friends = [friend.id for friend in (fighter, *fight.allies_of(fighter))]
        yield Field("target", friends, optional=True, lists_default=True)

    def check_possible(self, fight: Fight) -> None:
        fighter, target = fight[self.fighter], fight[self.target or self.fighter]
        elixir = fighter.elixir(self.item)
        require(elixir.count, "no-elixirs", fighter=fighter.id)
        require(not target.dead, "target-dead", target=target.id)
        can_take = target.is_standing or (elixir.healing and not target.gone)
        require(can_take, "target-out", target=target.id)
        is_near = fight.is_at_leisure or not lanes.distance(fighter, target)
        require(is_near, "other-lane", target=target.id)
        targets.check_may_cast(fighter, elixir, is_spoken=False)

    def finish(self, scene: Scene, fighter: Fighter) -> None:
        elixir = fighter.elixir(self.item)
        target = scene.encounter[self.target or self.fighter]
        elixir.count -= 1
        scene.tell(Acted(fighter.id, self.tag(), elixir.name))
        if elixir.healing and elixir.heals_beyond_a_power:
            dice, adds = read_damage(elixir.healing)
            rolled = scene.roll(fighter, "healing", (6,) * dice, adds, elixir.name)
            injury.mend(scene, target, rolled.total)
        if elixir.working or not elixir.healing:
            interpreter.cast(scene, Casting.of(elixir, fighter, [target.id]))


class Rouse(Action, tag="rouse"):
    """A turn spent on waking a sleeping friend in the same lane."""

    at_leisure: ClassVar[bool] = True

    target: FighterId

    @classmethod
    def fields(cls, fight: Fight, fighter: Fighter, picks: Picks) -> Iterator[Field]:
        yield Field("target", [friend.id for friend in sleeping_friends(fight, fighter)])

    def check_possible(self, fight: Fight) -> None:
        fighter, target = fight[self.fighter], fight[self.target]
        require(target in sleeping_friends(fight, fighter), "nothing-to-pick", field="target")
        is_near = fight.is_at_leisure or not lanes.distance(fighter, target)
        require(is_near, "sleeps-elsewhere", target=target.id)

    def finish(self, scene: Scene, fighter: Fighter) -> None:
        rouse(scene, fighter, scene.encounter[self.target])


class Wait(Action, tag="wait"):
    """The Wait manoeuvre: naming a trigger, and the response with which to cut in on it."""

    response: str
    text: str

    @classmethod
    def fields(cls, fight: Fight, fighter: Fighter, picks: Picks) -> Iterator[Field]:
        yield Field("response", RESPONSES)
        yield Field("text", None)

    def needs_confirming(self, fight: Fight) -> bool:
        """No button can hold its trigger. A caster has been warned by the turn's own prompt."""
        return False

    def finish(self, scene: Scene, fighter: Fighter) -> None:
        fighter.bout.watch = Watch(self.response, self.text)
        scene.tell(Waited(fighter.id, self.response, self.text))


class Pass(Action, tag="pass"):
    """A turn of doing nothing."""

    def finish(self, scene: Scene, fighter: Fighter) -> None:
        scene.tell(Acted(fighter.id, self.tag()))
