"""The guided first fight, and the fight in the README's picture."""

from bot.local.tours import Fight, Outcome, Part, Question, Tour
from bot.ui.tones import Tone
from rules.gurps.defence import Defending
from rules.gurps.rounds import Turn

# Sora is slowed, so that the orc strikes back before her spell.
_CAST = (Part("kai"), Part("sora", "dx 10"), Part("orc"))

_FIRST_FIGHT = Fight(
    cast=_CAST,
    faces=(
        *(2, 4, 5, 4, 5, 4, 2, 4),  # Kai hits, the orc fails to parry, and it is wounded.
        *(1, 4, 2, 3, 5, 1),  # The orc hits, and Kai parries.
        *(4, 1, 5, 6, 3, 4, 6, 5),  # Sora casts, the orc fails to dodge, and it is wounded.
        *(6, 5, 6),  # It is knocked out.
    ),
)
_PICTURED = Fight(
    cast=_CAST,
    faces=(
        *(2, 4, 5, 4, 5, 4, 2, 2),  # Kai hits, the orc fails to parry, and it is wounded.
        *(1, 4, 2, 5, 5, 4, 4),  # The orc hits, Kai fails to parry, and he is wounded.
        *(3, 1, 4),  # He stays on his feet.
        *(4, 1, 5),  # Sora heals him.
    ),
)

TOUR = Tour(
    fight=_FIRST_FIGHT,
    lessons=(
        Question("tour-attack", Turn, lambda fighter: not fighter.spells),
        Question("tour-defence", Defending),
        Question("tour-spell", Turn, lambda fighter: fighter.spells),
        Question("tour-throw", Turn, lambda fighter: fighter.bout.missile),
        Outcome("tour-defended", Tone.RELIEF),
        Outcome("tour-magic", Tone.MAGIC),
    ),
    pictured=_PICTURED,
)
