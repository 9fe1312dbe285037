## The style of a table

term-style = style
term-rich = rich
term-plain = plain
setting-style = Rich has colours, health bars and portraits. Plain is text alone, which suits a screen reader.
term-portrait = portrait
    .aliases = image|avatar
refusal-bad-link = A portrait is an https link to a picture, of at most { $limit } characters, such as `https://example.com/ari.png`.
health-now = { $fighter } · HP { $hp }/{ $max }
    .closed = { $fighter } · { $look }

## What a form asks

form-which-target = Whom?
form-which-spell = Which spell?
form-which-which = Which one?
form-which-weapon = With which weapon?
form-which-option = In what way?
form-which-how = How?
form-which-location = Where on the body?
form-which-points = How many points?
form-which-roll = Which roll?
form-which-modifier = With what modifier?

## Actions, explained

term-action-list = actions
help-actions = { "" }**What a fighter can do in { $game }**
refusal-help-needs-a-game = Each game has its own actions. Ask again at a table, which `/encounter start` opens.

## A flood of events

too-much-to-tell = Too much happened to tell it all here, and this is the end of it. `/encounter log` has the whole.
