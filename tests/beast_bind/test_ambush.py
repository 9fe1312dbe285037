"""Hidden attackers, contests, ammunition, and declarations that the GM takes back."""

from rules import ScriptedDice
from rules.beast_bind.actions import Attack, Pass
from rules.beast_bind.windows import Roll
from rules.engine import Scene
from rules.engine.contests import Check, Standing
from rules.engine.events import Unmasked
from rules.engine.gm_commands import Retract
from rules.engine.secrecy import Show, Visibility
from rules.engine.surprise import Surprise
from tests.beast_bind.cast import KEN, MIO, MISS, PLAIN, Scuffle, dice


def test_a_blow_from_hiding_meets_no_reaction_cover_or_defence_and_shows_its_striker():
    bench = Scuffle()
    ken, _mio = bench.pc("Ken", 5, f"{KEN} sin 9"), bench.pc("Mio", 4, MIO)
    ghoul = bench.npc("Ghoul", 9)
    bench.do(Show(ghoul, Visibility.HIDDEN)).begin()
    bench.do(Attack(ghoul, ken), *dice(6))
    assert bench.one(Unmasked).fighter == ghoul
    assert bench[ken].hp == 20 - (7 - 3)
    assert (bench[ghoul].is_seen, bench[ghoul].is_open) == (True, False)


def test_a_surprised_side_does_not_act_in_the_first_round():
    bench = Scuffle()
    ken, ghoul = bench.pc("Ken", 9), bench.npc("Ghoul", 5)
    bench.do(Surprise("party")).begin()
    assert bench.waiting == [ghoul]
    bench.do(Attack(ghoul, ken), *MISS)
    assert (bench.encounter.round, bench.waiting) == (2, [ken])


def test_the_higher_achievement_wins_a_contest_and_a_failure_is_below_any():
    bench = Scuffle()
    ken, ghoul = Check(bench.pc("Ken", 9), "body"), Check(bench.npc("Ghoul", 5), "body")

    def standing(*totals):
        scene = Scene(bench.encounter, ScriptedDice(dice(*totals)))
        return bench.encounter.contests.against_rival(scene, ken, ghoul)

    assert [standing(7, 6), standing(8, 3), standing(5, 5)] == [
        Standing.WINS,
        Standing.LOSES,
        Standing.TIES,
    ]


def test_the_last_bullet_is_the_last_shot():
    bench = Scuffle()
    gun = f"{PLAIN} weapon.Pistol 2D6 weapon.Pistol.range=long bullets 1"
    ken, ghoul = bench.pc("Ken", 9, gun), bench.npc("Ghoul", 5, apart=True)
    bench.begin().do(Attack(ken, ghoul, "Pistol"), *MISS)
    assert bench[ken].counters == {"bullets": 0}
    bench.do(Pass(ghoul))
    assert bench.refusal(Attack(ken, ghoul, "Pistol")) == "out-of-ammunition"


def test_a_declaration_can_be_taken_back_for_good_or_to_be_made_again():
    bench = Scuffle()
    ken, ghoul = bench.pc("Ken", 5, f"{KEN} sin 9"), bench.npc("Ghoul", 9)
    bench.begin()
    assert bench.refusal(Retract(ghoul)) == "nothing-declared"
    bench.do(Attack(ghoul, ken)).do(Retract(ghoul, again=True))
    assert (bench.step, bench.waiting) == ("choosing", [ghoul])
    bench.do(Attack(ghoul, ken)).do(Retract(ghoul))
    assert (bench.step, bench.waiting, bench[ken].hp) == ("choosing", [ken], 20)
    assert bench.refusal(Roll(ghoul)) == "nothing-to-roll"
