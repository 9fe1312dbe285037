"""What a spell is, what it costs, and the figures that the well-known ones start with."""

from enum import StrEnum
from functools import lru_cache
from typing import Annotated

import msgspec
from msgspec import Meta

from rules.dice.arithmetic import ceil_div
from rules.engine import require
from rules.engine.powers.notation import Clause, Mark, Vocabulary, clauses_of
from rules.engine.powers.notation import Kind as ClauseKind
from rules.engine.powers.power import Power
from rules.engine.powers.starter_set import StarterSet
from rules.gurps.damage import Damage, DamageType, EffectText, is_effect_text, read_damage
from rules.gurps.gear import VOCABULARY, SkillLevel

MOST_ENERGY = 99
Energy = Annotated[int, Meta(ge=1, le=MOST_ENERGY)]
Seconds = Annotated[int, Meta(ge=1, le=999_999)]
Upkeep = Annotated[str, Meta(pattern=r"^(?:same|half|[0-9]{1,2})$")]
MOST_MISSILE_TURNS = 3
_CLUMSY_SKILL = 9


class Kind(StrEnum):
    """How a spell works: as an attack, as healing, as an instant defence, or by its `does`."""

    AIMED = "aimed"
    SELF_GUIDED = "self-guided"
    HEALING = "healing"
    OTHER = "other"
    SHIELD = "stops-blows"
    WARD = "stops-missiles"
    ARMOUR = "adds-dr"
    JET = "jet"
    TOUCH = "touch"


HELD = (Kind.AIMED, Kind.JET, Kind.TOUCH)
"""The kinds that are held in the hand, and then delivered by an attack."""
ATTACKS = (*HELD, Kind.SELF_GUIDED)
INSTANTS = (Kind.SHIELD, Kind.WARD, Kind.ARMOUR)
_MAIN_CLAUSES = dict.fromkeys(ATTACKS, ClauseKind.DAMAGE) | {Kind.HEALING: ClauseKind.HEAL}


class Spell(Power, omit_defaults=True):
    """A spell on a character's sheet."""

    skill: SkillLevel = 12
    kind: Kind = Kind.OTHER
    area: bool = False
    min_energy: Energy = 1
    max_energy: Energy = 1
    effect: EffectText = "1d"
    """Shorthand, with `type`, for the main clause of `does`. For `adds-dr`, the DR a point."""
    type: DamageType = DamageType.BURNING
    turns: Seconds = 1
    aim: SkillLevel | None = None
    """The skill that launches it, if that is not the caster's Spell Shooting."""
    step: Energy = 1
    """The energy that buys one point of what it does."""
    lasts: Seconds | None = None
    """How long its effects last, where `does` gives no time."""
    upkeep: Upkeep | None = None
    """The energy that renews it for as long again. With None it cannot be renewed."""

    @property
    def working(self) -> str:
        """Its `does`, led by the shorthand's clause if that lacks the one that its kind needs."""
        return _working(super().working, self.kind, self.effect, self.type)

    @property
    def main_clause(self) -> Clause | None:
        """The damage with which an attack spell hits, or what a healing spell heals."""
        return _main_clause_in(self.working, self.kind)

    @property
    def rider(self) -> str:
        """What it does beyond its main clause."""
        clauses = list(self.clauses(VOCABULARY))
        if main := self.main_clause:
            clauses.remove(main)
        return "; ".join(clause.text for clause in clauses)

    def check(self, vocabulary: Vocabulary) -> None:
        super().check(vocabulary)
        for clause in _immediate_clauses(super().working, self.kind)[:1]:
            require(is_effect_text(clause.amount), "spell-dice", text=clause.text)

    def reconcile(self, part: str) -> None:
        """Keep `does` and its shorthand in step, after this part of the spell was typed."""
        written = super().working
        if not (main := _main_clause_in(written, self.kind)):
            return
        if part not in ("effect", "type"):
            self.effect, self.type = main.amount, DamageType(main.type or self.type)
        elif (self.effect, self.type) != (main.amount, main.type or self.type):
            new = _shorthand(self.kind, self.effect, self.type, *sorted(main.marks))
            self.does = written.replace(main.text, new, 1)

    @property
    def discount(self) -> int:
        """What skill takes off a cost. An instant spell gets none, nor one that gives FP."""
        discount = self.skill // 5 - 2
        if discount <= 0 or self.kind in INSTANTS:
            return 0
        gives = any(clause.kind is ClauseKind.RESTORE for clause in self.clauses(VOCABULARY))
        return 0 if gives else discount

    def points(self, energy: int) -> int:
        return max(1, energy // self.step)

    def cost_to_renew(self, energy: int, radius: int = 1) -> int:
        """The fatigue that its upkeep costs, if it was cast with this energy."""
        shares = {"same": energy, "half": ceil_div(energy, 2)}
        share = shares[self.upkeep] if self.upkeep in shares else int(self.upkeep or 0)
        return self.cost(share, radius)

    def energies(self, magery: int, *, up_to_magery: bool = False) -> range:
        """The energies with which a caster of this Magery can cast it.

        With `up_to_magery`, a spell that has levels can take as many as the caster has Magery.
        """
        most = max(self.min_energy, self.max_energy)
        if up_to_magery and most > self.min_energy:
            most = max(most, min(MOST_ENERGY, magery * self.step))
        if self.kind is Kind.AIMED:
            most = min(most, MOST_MISSILE_TURNS * max(1, magery))
        return range(self.min_energy, most + 1, self.step)

    def turns_for(self, energy: int, magery: int) -> int:
        """The turns of Concentrate that it takes. An aimed spell gains Magery energy in each."""
        if self.kind is Kind.AIMED:
            return ceil_div(energy, max(1, magery))
        if self.skill <= _CLUMSY_SKILL:
            return 2 * self.turns
        return ceil_div(self.turns, 2 ** max(0, self.skill // 5 - 3))

    def cost(self, energy: int, radius: int = 1) -> int:
        """The fatigue that it costs, less the discount for skill. An area pays for its radius."""
        is_area = self.kind is Kind.OTHER and self.targets and self.reach(VOCABULARY).is_area
        return max(0, energy * (radius if is_area else 1) - self.discount)

    def power(self, energy: int) -> Damage:
        """The dice of damage, healing or DR at this energy."""
        points = self.points(energy) if energy else 0
        if main := self.main_clause:
            return read_damage(main.amount).times(main.times(points))
        return read_damage(self.effect).times(points)


@lru_cache(maxsize=1024)  # With the next, a simulated fight takes 7 ms in place of 8.
def _working(written: str, kind: Kind, effect: str, harm: DamageType) -> str:
    if kind not in _MAIN_CLAUSES or _main_clause_in(written, kind):
        return written
    marks = [Mark.PAST_ARMOUR] if kind is Kind.TOUCH else []
    shorthand = _shorthand(kind, effect, harm, *marks, Mark.PER_POINT) if effect != "0" else ""
    return "; ".join(filter(None, (shorthand, written)))


@lru_cache(maxsize=1024)
def _main_clause_in(does: str, kind: Kind) -> Clause | None:
    fitting = (one for one in _immediate_clauses(does, kind) if is_effect_text(one.amount))
    return next(fitting, None)


def _immediate_clauses(does: str, kind: Kind) -> list[Clause]:
    """Those of the sort that a kind of spell needs, which neither wait nor repeat."""
    return [
        clause
        for clause in clauses_of(does, VOCABULARY)
        if clause.kind is _MAIN_CLAUSES.get(kind)
        and not (clause.delay or clause.marks & {Mark.EACH_ROUND, Mark.IF_RESISTED})
    ]


def _shorthand(kind: Kind, effect: str, harm: DamageType, *marks: str) -> str:
    head = f"damage {effect} {harm}" if kind in ATTACKS else f"heal {effect}"
    return " ".join([head, *(mark.replace("-", " ") for mark in marks)])


class Spellbook(StarterSet):
    """The ready-made spells."""

    def parts(self, name: str) -> dict[str, str]:
        """A spell's values, by the name of the field that each is for."""
        _, *values = self.values(name, "0")
        return {key.rpartition(".")[2].replace("-", "_"): text for key, text in values}


STARTER_SET = Spellbook("rules.gurps")
KNOWN = {
    name: parts for name in STARTER_SET.sources if "kind" in (parts := STARTER_SET.parts(name))
}
"""The attack, healing and instant spells, whose name alone brings their figures to a sheet."""


def new_spell(name: str) -> Spell:
    """A spell by name, with its usual figures if it is a well-known one."""
    if name not in KNOWN:
        return Spell(name)
    spell = msgspec.convert({"name": name, **KNOWN[name]}, Spell, strict=False)
    spell.reconcile("does")
    return spell
