"""What spells, spirits and diseases do in a RuneQuest fight."""

from rules.engine import Event, FighterId, Public, events_in
from rules.runequest.body.anatomy import LocationName
from rules.runequest.body.illness import Disease
from rules.runequest.levels import Level

# Spells


class SpellCast(Event, tag="spell-cast"):
    """A fighter rolled to cast a spell, paid `cost`, and has `mp` left."""

    opens_passage = True
    fighter: FighterId
    targets: list[FighterId]
    power: Public[str]
    level: Public[Level] = Level.FAILURE
    roll: int = 0
    chance: int = 0
    points: int = 0
    cost: int = 0
    mp: int = 0
    stored: int = 0
    """The part of the cost that stored magic points paid."""
    on_self: Public[bool] = False


class SpellContinues(Event, tag="spell-continues"):
    """A fighter's spell runs on into the next round."""

    fighter: FighterId


class SpellLost(Event, tag="spell-lost"):
    """A declared spell was not cast, and cost nothing."""

    fighter: FighterId
    reason: Public[str] = ""


class BlowTurned(Event, tag="blow-turned"):
    """A blow failed to overcome Damage Resistance, and did no harm."""

    fighter: FighterId


class Paralysed(Event, tag="paralysed"):
    """A spell paralysed a location, or was too weak for it."""

    fighter: FighterId
    location: Public[LocationName]
    took_hold: Public[bool]


# Spirits


class SpiritAppeared(Event, tag="spirit-appeared"):
    """A spirit spent the round in taking shape."""

    opens_passage = True
    fighter: FighterId


class SpiritAttacked(Event, tag="spirit-attacked"):
    """A round of spirit combat began."""

    opens_passage = True
    fighter: FighterId
    target: FighterId


class SpiritBeaten(Event, tag="spirit-beaten"):
    """Spirit combat took a fighter's last magic point."""

    fighter: FighterId
    is_spirit: Public[bool]


class Preoccupied(Event, tag="preoccupied"):
    """A spirit's attack cost a fighter all that they had declared."""

    fighter: FighterId


# Diseases


class Exposed(Event, tag="exposed"):
    """A fighter met a disease, and has it to this degree. With 0 they escaped it."""

    fighter: FighterId
    disease: Public[Disease]
    caught: Public[bool]
    degree: int


class Sickened(Event, tag="sickened"):
    """What a disease took during a rest, and the degree at which it now stands."""

    fighter: FighterId
    disease: Public[Disease]
    characteristic: Public[str]
    before: int
    after: int
    degree: int


class Cured(Event, tag="cured"):
    """A disease is over."""

    fighter: FighterId
    disease: Public[Disease]


EVENTS = events_in(__name__)
