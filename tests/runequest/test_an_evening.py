"""A whole evening through Discord, in which the GM does no arithmetic and looks up no table."""

from collections import Counter

from rules import SeededDice
from rules.runequest.attack.defend import Defend
from rules.runequest.rounds.bookkeeping import Bookkeeping
from tests.support.rooms import Room

MIRA = """game: RuneQuest
name: Mira
STR 12 CON 16 SIZ 14 INT 16 POW 14 DEX 12 APP 12 armour 6
broadsword 80 heater 75 first aid 70 right-leg.armour 3
spells: Disruption"""
ORM = """game: RuneQuest
name: Orm
STR 16 CON 16 SIZ 16 INT 10 POW 10 DEX 12 APP 10 armour 6
greatsword 85 greatsword.parry 70 dodge 40"""
LURKERS = """game: RuneQuest
group: Lurkers
name: Lurker
count: 2
STR 2D6+3 CON 2D6 SIZ 1D6+6 POW 2D6 DEX 12 armour 1
dagger 30"""


class Ones:
    """Dice on which every percentile roll is a critical."""

    def roll(self, sides):
        return 1


class Evening(Room):
    """A room that counts each command, press and filled-in box."""

    def __init__(self, world, locale="en-US"):
        super().__init__(world, locale)
        self.inputs = Counter()

    async def slash(self, user, command, /, **options):
        self.inputs[user.name] += 1
        return await super().slash(user, command, **options)

    async def press(self, user, label, message=None):
        self.inputs[user.name] += 1
        return await super().press(user, label, message)

    async def paste(self, user, sheet):
        self.inputs[user.name] += 1
        await self.type(await self.slash(user, "character import"), sheet)

    async def fight_it_out(self):
        """The players attack the first foe in sight, and otherwise press the first button."""
        players = {"Mira": self.ann, "Orm": self.ben}
        while (fight := await self.encounter()).agenda:
            fighter = fight[fight.prompt.waiting[0].fighter]
            player = players[fighter.name]
            if isinstance(fight.prompt.step, Defend | Bookkeeping):
                card = await self.prompt()
                await self.press(player, card.labels[0], card)
            elif foes := fight.foes_in_sight(fighter):
                await self.slash(player, "attack", target=foes[0].name)
            else:
                await self.slash(player, "rq ready")
        assert {fighter.side for fighter in fight if fighter.is_standing} == {"party"}
        return await self.as_gm("encounter end")


async def play_the_evening(room):
    gm, ann, ben, dice = room.gm, room.ann, room.ben, room.dice
    dice.reset(SeededDice(2))
    for user, sheet in ((gm, LURKERS), (ann, MIRA), (ben, ORM)):
        await room.paste(user, sheet)
    await room.start("runequest", sample=False, ann="Mira", ben="Orm")
    await room.as_gm("gm settings", name="npcs", value="auto")

    # Orm forces a door, and Mira climbs at her base chance of 40 − 1.
    dice.load(65)
    door = await room.slash(ben, "check", skill="STR", against="13")
    dice.load(39)
    await room.slash(ann, "check", skill="Climb")
    assert (await room.fighter("Mira")).marks == {"climb": 1}

    # The monsters are rolled as they come, and nobody hears them.
    dice.load(*[3] * 7, *[4] * 7)
    await room.as_gm("gm add", template="Lurkers", hidden=True)
    lurkers = [fighter for fighter in await room.encounter() if not fighter.pc]
    assert [(each.hp, each.magic_points) for each in lurkers] == [(8, 6), (9, 8)]
    asked = await room.slash(gm, "gm ask", skill="Listen")
    for player in (ann, ben):
        dice.load(90)
        await room.press(player, asked.message.labels[0], asked)
    await room.as_gm("gm surprise", side="party")
    await room.as_gm("initiative")
    await room.slash(ann, "rq ready")
    assert "Lurker" not in room.transcript

    # At 30 + 20 one dagger misses, and the other goes 3 into Mira's leg. Nobody is asked to defend.
    dice.load(51, 50, 4, 1)
    await room.slash(ben, "rq ready")
    assert not dice.script.remaining
    assert (await room.fighter("Mira")).hp == 15 - 3
    assert all(fighter.is_seen for fighter in await room.encounter())

    # Disruption overcomes 6 MP with 14, at 90.
    await room.slash(ann, "cast", spell="Disruption", target=lurkers[0].name)
    dice.load(40, 90, 19, 3)
    await room.slash(ben, "attack", target=lurkers[1].name)
    assert "pow" in (await room.fighter("Mira")).marks
    wounds = await room.fight_it_out()

    dice.reset(Ones())
    await room.press(ann, wounds.message.labels[0], wounds)
    assert (await room.fighter("Mira")).hp == 15
    dice.reset(SeededDice(2))
    rest = await room.slash(gm, "gm rest", weeks=1)
    if rest.is_private:
        await room.press(gm, rest.message.labels[0], rest)
    await room.slash(ann, "encounter status", fighter="Mira")

    # Every skill's roll is 100. Mira takes the flat gains, and Orm rolls for his.
    ticks = {name: list((await room.fighter(name)).marks) for name in ("Mira", "Orm")}
    card = (await room.as_gm("gm experience")).message
    grow, save = card.labels
    for player, way, faces in (
        (ann, 1, [100] * (len(ticks["Mira"]) - 1) + [35]),
        (ben, 0, [100, 5] * len(ticks["Orm"])),
    ):
        question = await room.press(player, grow, card)
        dice.load(*faces)
        await room.press(player, question.message.labels[way], question)
        await room.press(player, save, card)
    library = room.world.bot.services.library
    (mira,), (orm,) = [await library.characters(player.id) for player in (ann, ben)]
    assert [mira.values[key] for key in ("climb", "first-aid", "pow")] == ["42", "73", "15"]
    assert orm.values["greatsword"] == "90"

    await room.as_gm("gm add", template="Lurker")
    await room.as_gm("initiative")
    await room.fight_it_out()
    return door


async def test_an_evening(world, record_property):
    room = Evening(world)
    door = await play_the_evening(room)
    assert "against 65: success" in door.text
    assert room.transcript.count("comes out of hiding") == 2
    assert any("Ticked: Climb" in message.text for message in room.seen_by(room.ann))
    record_property("inputs", dict(room.inputs))
    assert room.inputs["GM"] <= 15
    assert room.inputs["Ann"] + room.inputs["Ben"] <= 40
