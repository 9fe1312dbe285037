"""What must hold in every game."""

import random
import re
from contextlib import suppress
from inspect import isfunction
from itertools import product

import pytest

from bot.i18n import LANGUAGES
from bot.sheets.character import character_of, fighter_of
from bot.sheets.recruits import recruit
from bot.storage.books import Book
from bot.ui.view import View
from rules import SeededDice
from rules.engine import Encounter, Fighter, Refusal, Scene, Verb, advance
from rules.engine.amending import Correct
from rules.engine.events import Unmasked
from rules.engine.experience import Award
from rules.engine.fighters import Habits, Plan, Until
from rules.engine.gm_commands import RANDOM, Affect, Damage, Edit, Heal, Rest, Retract, editable
from rules.engine.offers import Offer, is_legal, offers
from rules.engine.order_commands import order
from rules.engine.orders import can_be_ordered, foresee
from rules.engine.play import carry_out
from rules.engine.player_commands import Entrust
from rules.engine.powers.notation import Condition
from rules.engine.rehearsals import Rehearsals, rehearsal
from rules.engine.revising import Revise
from rules.engine.secrecy import Show, Visibility
from rules.engine.several import Several
from rules.engine.surprise import Surprise
from rules.engine.table import Add, Configure, End, Next, Remove
from rules.odds.simulation import simulate
from tests.support.bench import GAMES, Bench, voice_of
from tests.support.random_play import RandomPlay, random_verb, sample_bench

pytestmark = pytest.mark.parametrize("system", GAMES)


def any_power(chance, words):
    """One clause, made of any of the game's own words."""
    return chance.choice([
        "damage 1D6 each round for 3 rounds", "heal 1D6 after 2 rounds", "dispel", "ward 3 for 2 rounds",
        *(f"{key} {chance.choice(['+2', '-2', 'x1/2'])} for 2 rounds" for key in (*words.keys, *words.scores)),
        *(f"{key} +1 on weapon once" for key in words.weapon_keys),
        *(f"{how} {key} 1D6" for how in ("drain", "restore") for key in (*words.pools, *words.scores)),
        *words.results,
    ])  # fmt: skip


def any_book(chance, encounter):
    """The command for a book that has some rows of each table, made of any of that table's words."""
    rules = {}
    for table in encounter.rule_tables:
        words = [
            *table.results,
            *(f"{key} {chance.choice(['+3', '-3', 'x1/2'])}" for key in table.keys),
        ]
        words += [any_power(chance, table.powers), "gm Something stirs"] if table.powers else []
        for key in ["-".join(map(str, table.span))] if table.span else table.rows:
            text = "; ".join(chance.sample(words, min(len(words), chance.randint(1, 2))))
            with suppress(Refusal):
                table.check_row(key, text)
                rules.setdefault(table.name, {})[key] = text
    slots = [
        (key, slot.choices) for key, slot in encounter.settings.slots().items() if slot.choices
    ]
    settings = {
        key: chance.choice(choices) for key, choices in chance.sample(slots, 3) if key != "npcs"
    }
    return Book(encounter.system(), "Odd", settings, rules).command(type(encounter))


def any_order(chance, encounter, fighter):
    foreseen = foresee(encounter, fighter.id)
    legal = [one for one in offers(foreseen, foreseen[fighter.id]) if can_be_ordered(one.verb)]
    return (
        order(encounter, fighter.id, random_verb(chance.choice(legal), chance)) if legal else None
    )


def gm_interference(play):
    """Now and then, anything that a GM might do, sensible or not."""
    chance, bench = play.chance, play.bench
    encounter = bench.encounter
    if chance.random() > 0.2:
        return None
    who = chance.choice(list(encounter))
    if chance.random() < 0.15:
        return any_order(chance, encounter, who)
    key, slot = chance.choice([each for each in editable(who).items() if each[0] != "side"])
    template = chance.choice(list(bench.game.templates))
    rolls = encounter.take.rolls if encounter.take else []
    return chance.choice([
        Damage(who.id, chance.randint(1, 12), chance.choice([None, *encounter.harm_locations]), chance.choice([None, *encounter.harm_types])),
        Heal(who.id, chance.randint(1, 12)),
        Several([Damage(one.id, 0, RANDOM if encounter.harm_locations else None, dice="1D4", armour=True) for one in encounter.allies_of(who)[:2]]),
        Retract(who.id, again=chance.random() < 0.5),
        Surprise(who.side, total=encounter.has_total_surprise and chance.random() < 0.5),
        Show(who.id, Visibility.HIDDEN),
        Edit(who.id, "counter.ammo", "1", {"minor": "on"}),
        any_book(chance, encounter),
        Configure("pace", chance.choice(["live", "post"])),
        order(encounter, who.id, chance.choice(list(Plan)), chance.choice(list(Until))),
        Award(chance.choice([None, 3000])),
        Edit(who.id, key, chance.choice(slot.choices or ["0", "1", "7", "20"])),
        Affect(who.id, "Hex", {chance.choice(encounter.effect_keys(who)): chance.randint(-3, 3)}, 2, chance.choice([None, "start", "end"])),
        Affect(who.id, "Curse", rounds=chance.choice([1, 2]), does=chance.choice(list(Condition))),
        Affect(who.id, "Spell", does=any_power(chance, who.vocabulary)),
        Add([recruit(bench.game, voice_of(bench.system), template, f"Late {chance.randrange(999)}")]),
        Remove(who.id) if len(encounter.fighters) > 4 else None,
        Entrust(who.id, Habits(chance.random() < 0.3, chance.choice([None, "best", *encounter.standing_defences]), chance.random() < 0.5)),
        Correct(chance.choice(rolls).key) if rolls else None,
        End() if encounter.finished and any(each.pc for each in encounter) else None,
        Rest(chance.choice([10, 24 * 60, 7 * 24 * 60])),
    ])  # fmt: skip


@pytest.mark.parametrize("seed", range(3))
def test_random_play_survives_whatever_the_gm_does(system, seed):
    bench = sample_bench(system)
    if seed % 2:
        bench.do(any_book(random.Random(seed), bench.encounter))
    play = RandomPlay(bench, seed, interfere=gm_interference).run(120)
    assert {"round-began", "rolled"} <= {key.removeprefix("event=") for key in play.reached}


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("npcs", ["manual", "auto"])
def test_default_choices_reach_an_ending(system, seed, npcs):
    encounter, dice = sample_bench(system, npcs=npcs).encounter, SeededDice(seed)
    for _ in range(20_000):
        advance(encounter, Next(), dice)
        if encounter.finished:
            break
    assert encounter.finished
    assert any(not each.can_act for each in encounter)


@pytest.mark.parametrize("seed", range(6))
def test_a_simulated_fight_goes_as_a_played_one_does_on_the_same_dice(system, seed):
    """A simulation skips what is only told, and finds who is awaited in a way of its own."""
    bench = sample_bench(system)
    if seed % 2:
        bench.do(any_book(random.Random(seed), bench.encounter))
    RandomPlay(bench, seed).run(2 * seed)
    played, dice, simulated_dice = bench.encounter.copy(), SeededDice(seed), SeededDice(seed)
    played.holds = []
    for fighter in played:
        fighter.habits = Habits(away=True)
    forecast = next(simulate(played, simulated_dice))
    while played.agenda or not played.finished:
        carry_out(Scene(played, dice), Next())
    assert list(forecast.last_rounds) == [played.round]
    assert set(forecast.falls) == {fighter.id for fighter in played if fighter.is_down}
    assert simulated_dice.roll(10**9) == dice.roll(10**9)


@pytest.mark.parametrize("seed", range(2))
def test_players_see_no_closed_number_and_no_hidden_name(system, seed):
    bench, chance = sample_bench(system), random.Random(seed)
    secrets = iter(range(811, 1000, 3))
    for npc in [each for each in bench.encounter if not each.pc]:
        # The force of a blow is no secret from the one whom it hits.
        keys = [key for key in npc.sheet() if not re.search("strike|damage|magic", key)]
        for key in chance.sample(keys, len(keys)):
            if (
                sum(
                    slot.text.isdecimal() and int(slot.text) > 800
                    for slot in bench[npc.id].sheet().values()
                )
                < 2
                and npc.sheet()[key].text.isdecimal()
            ):
                try:
                    bench.play(Edit(npc.id, key, str(next(secrets, 999))), SeededDice(0))
                except Refusal:
                    continue
    lurker = recruit(bench.game, voice_of(system), list(bench.game.sample)[-1], "Lurker")
    lurker.hidden = True
    bench.play(Add([lurker]), SeededDice(0))
    numbers = {
        slot.text
        for npc in bench.encounter
        if not npc.pc
        for slot in editable(npc).values()
        if re.fullmatch("[0-9]{3}", slot.text) and int(slot.text) > 800
    }
    lurker, play = list(bench.encounter)[-1].id, RandomPlay(bench, seed, sensible=0.7)
    has_struck = False
    for _ in range(50):
        seen = "\n".join(play.run(1, render_all=True).public_text)
        has_struck |= Unmasked(lurker) in bench.events
        assert has_struck or "Lurker" not in seen
    assert len(seen) > 1000
    assert [line for line in seen.splitlines() if numbers & set(re.findall("[0-9]+", line))] == []


def test_every_template_can_be_written_down_and_made_again(system):
    game = GAMES[system]
    for template in game.templates:
        fighter = recruit(game, voice_of(system), template)
        again = fighter_of(game, character_of(game, fighter))
        again.side, again.pc = fighter.side, fighter.pc
        assert again == fighter


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_template_has_a_name_a_status_and_checks(system, language):
    bench, words = Bench(system), GAMES.words(system, language)
    for template in bench.game.templates:
        assert words.has(f"term-{template}")
        bench.play(Add([recruit(bench.game, voice_of(system), template)]), SeededDice(0))
    view = View(words, bench.encounter, is_gm=True)
    for fighter in bench.encounter:
        assert fighter.name in bench.game.status(view, fighter).text
        for key in bench.encounter.checks(fighter):
            assert bench.encounter.roll_check(
                Scene(bench.encounter, SeededDice(0)), fighter, key, 1
            ).faces
        for command in ("attack", "parry", "dodge", "bleed", "shock"):
            meaning = bench.game.route(command, view, fighter)
            assert meaning in bench.encounter.verbs or isinstance(meaning, str)


def test_an_attack_can_be_rehearsed_by_itself(system):
    bench = sample_bench(system)
    view = View(GAMES.words(system, "en"), bench.encounter)
    attack = None
    while attack is None:
        bench.play(Next(), SeededDice(len(bench.past)))
        for fighter in map(bench.encounter.__getitem__, bench.waiting):
            verb = bench.game.route("attack", View(view.words, bench.encounter), fighter)
            ways = (
                ()
                if isinstance(verb, str)
                else Offer(bench.encounter, fighter, verb, {}).completions()
            )
            attack = attack or next((way.build() for way in ways), None)
    damages = [
        bench.encounter.raw_damage(
            rehearsal(bench.encounter, attack, SeededDice(seed)).events, attack.fighter
        )
        for seed in range(200)
    ]
    assert None in damages
    assert any(damages)


def test_rehearsals_in_a_row_are_those_of_fresh_copies(system):
    encounter, dice, attack = sample_bench(system).encounter, SeededDice(1), None
    while attack is None:
        advance(encounter, Next(), dice)
        for seat in encounter.prompt.waiting if encounter.prompt else ():
            fighter = encounter[seat.fighter]
            verb = GAMES[system].route("attack", View(voice_of(system).words, encounter), fighter)
            if not (attack or isinstance(verb, str)):
                attack = next(Offer(encounter, fighter, verb, {}).completions(), None)
    before, rehearsals = encounter.copy(), Rehearsals(encounter, attack.build())
    for seed in range(40):
        scene = rehearsals.play(SeededDice(seed))
        assert (scene.encounter, scene.events) == rehearsal(
            before, attack.build(), SeededDice(seed)
        )
    assert encounter == before


def every_way(offer):
    if (field := offer.missing) is None:
        yield offer
    else:
        for value in ["…"] if field.values is None else field.values:
            yield from every_way(offer.pick(field.name, value))


def test_giving_up_on_the_other_targets_loses_no_legal_way(system):
    encounter, dice, ways_seen = sample_bench(system).encounter, SeededDice(1), 0
    usual = Verb.refusals_for_any_target
    verbs = [one for one in encounter.verbs if one.is_spell or one.refusals_for_any_target != usual]
    for _ in range(6):
        plain = (Offer(encounter, fighter, verb, {}) for fighter, verb in product(encounter, verbs))
        for bare in (offer for offer in plain if offer.is_admitted):
            options = [value for f in bare.fields() if f.name == "option" for value in f.values]
            for offer in (bare, *(bare.pick("option", value) for value in options)):
                ways = every_way(offer)
                legal = [way.picks for way in ways if is_legal(encounter, way.build())]
                assert [way.picks for way in offer.completions()] == legal
                ways_seen += len(legal)
        advance(encounter, Next(), dice)
    assert ways_seen


async def test_gm_next_finishes_the_sample_fight(system, room):
    await room.start(system)
    await room.as_gm("initiative")
    await room.finish()
    export = await room.export()
    assert export["finished"]
    assert export["system"] == system
    assert "The fight is over" in room.transcript


def test_every_required_hook_is_supplied(system):
    """The engine's classes cannot be abstract, so a required hook is one that only raises."""
    game = GAMES[system]
    for base, own in ((Encounter, game.rules), (Fighter, type(game.blank("A")))):
        hooks = {name: getattr(hook, "fget", hook) for name, hook in vars(base).items()}
        required = [
            name
            for name, hook in hooks.items()
            if isfunction(hook) and "NotImplementedError" in hook.__code__.co_names
        ]
        assert len(required) == 6
        assert [name for name in required if getattr(own, name) is getattr(base, name)] == []


def test_whatever_a_list_can_gain_it_can_lose(system):
    """Even under a name that is also one of the stored document's own words."""
    bench = Bench(system)
    pc = bench.add("Ann", pc=True)
    for listed in bench[pc].lists:
        for name in ("first", "fighters", "agenda"):
            key = listed.key_of(name)
            bench.do(Revise(pc, {key: "3"}))
            assert bench[pc].sheet()[key].text == "3"
        bench.do(Revise(pc, {}, [listed.key_of("fighters")]))
        assert list(listed.things(bench[pc]))[-2:] == ["first", "agenda"]
