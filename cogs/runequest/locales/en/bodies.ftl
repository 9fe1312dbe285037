## Bodies

term-own-body = own body
    .aliases = hit locations
term-formless = formless
term-snake = snake
    .aliases = serpent
term-bird = bird
term-winged-humanoid = winged humanoid
term-two-legs-and-tail = two legs and tail
term-lizard = lizard
term-giant-four-legged = giant four-legged
term-griffin = griffin
    .aliases = gryphon
term-dragon = dragon
term-many-arms = many arms
    .aliases = octopus
term-scorpion-man = Scorpion man
term-bodiless = bodiless
    .aliases = spirit
term-tail = tail
term-body = body
term-right-wing = right wing
    .aliases = R wing
term-left-wing = left wing
    .aliases = L wing
term-right-middle-leg = right middle leg
    .aliases = RM leg|RC leg|R middle leg
term-left-middle-leg = left middle leg
    .aliases = LM leg|LC leg|L middle leg
term-first-arm = first arm
term-second-arm = second arm
term-third-arm = third arm
term-fourth-arm = fourth arm
term-fifth-arm = fifth arm
term-sixth-arm = sixth arm
term-seventh-arm = seventh arm
term-eighth-arm = eighth arm
term-ninth-arm = ninth arm
term-tenth-arm = tenth arm
status-rolls = 1D20: { $rolls }
refusal-bad-body = “{ $text }” is not a location. Give a name, rolls from 1 to 20, a share of HP of at most 1, and a kind (head, chest, abdomen, arm, leg, wing or tail), as in `stalk 1-8 1/3 leg; trunk 9-20 2/5 chest`.
refusal-body-gap = No location is struck on { $text }. Every roll from 1 to 20 needs one.
refusal-body-overlap = The { $other } and the { $location } are both struck on { $roll }. Each roll can have only one location.
refusal-body-name-twice = There are two locations called { $location }. Give each its own name.

## Spirits

term-ghost = Ghost
term-spirit-combat = spirit combat
term-spirit-damage = MP taken
verb-spirit-attack = Spirit combat
    .button = Spirit combat with { $target }
    .hint = Your whole round. Both sides roll MP against MP, and each success takes 1D3 MP.
event-spirit-appeared =
    .headline = { $fighter } takes shape
event-spirit-attacked =
    .headline = { $fighter } meets { $target } in spirit combat
rolled-spirit-combat = { $fighter }'s attack { roll-outcome }: rolled { $total }, needed { $target }.
    .closed = { $fighter }'s attack { roll-outcome }.
    .ruling = Unconfirmed: spirit combat falls on SR 1, and Spirit Screen and Spirit Block add only to defence. Ours: only a spirit begins it, and a sleeper does not fight back.
event-spirit-beaten =
    { $is_spirit ->
        [yes] { $fighter } is beaten, and can be bound or made to give up a spell.
       *[other] { $fighter } is beaten, and can be possessed.
    }
event-preoccupied = The spirit takes all of { $fighter }'s attention, and what they declared is lost.
refusal-target-bodiless = { $target } has no body to harm. A spirit is beaten when its MP reach 0.
refusal-not-a-spirit = Only a spirit can begin spirit combat. { $fighter } fights back unasked when one attacks.

## Diseases

term-disease = disease
term-wasting = Wasting
    .aliases = wasting disease
term-chills = Chills
    .aliases = creeping chills
term-brain-fever = Brain Fever
term-soul-waste = Soul Waste
term-shakes = Shakes
term-cure-disease = cure disease
rolled-disease =
    .ruling = Unconfirmed: CON×5 is rolled until it succeeds, and each failure is a degree of the disease. Ours: after each point lost, CON×5 eases it by a degree, and losing the last point kills.
disease-pace =
    { $degree ->
        [1] a point a week
        [2] a point a day
        [3] a point an hour
       *[other] a point a minute
    }
figures-disease = { $disease } ({ disease-pace })
event-exposed =
    { $caught ->
        [yes] { $fighter } has caught **{ $disease }**, which takes { disease-pace }.
       *[other] { $fighter } does not catch { $disease }.
    }
    .closed =
        { $caught ->
            [yes] { $fighter } has caught **{ $disease }**.
           *[other] { $fighter } does not catch { $disease }.
        }
event-sickened = { $disease } takes { $fighter }'s { $characteristic } from { $before } to **{ $after }**.
    .closed = { $disease } weakens { $fighter }.
event-cured = { $fighter } is rid of { $disease }.
