"""Odds and forecasts, with charts in text that fit a phone."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from bot.ui.cards import Card
from bot.ui.text import bold, code, escape, fit, shorten, shorten_middle, small
from bot.ui.view import Markup, View, Voice
from rules.dice.arithmetic import ceil_div
from rules.engine import FighterId
from rules.odds.attacks import AttackOdds
from rules.odds.estimates import Estimate, average, proportion, quantile
from rules.odds.rolls import LEVELS, Odds
from rules.odds.simulation import Forecast

_ROWS, _WIDTH = 12, 12
_TAIL = 0.001
_MOST_PICKS = 25


def percent(chance: float) -> str:
    """A chance as a percentage. Only what is certain or impossible is shown as such."""
    if 0 < chance < 0.0005:
        return "<0.1%"
    if 0.9995 <= chance < 1 - 1e-12:
        return ">99.9%"
    return f"{100 * chance:.1f}%".replace(".0%", "%")


def interval(estimate: Estimate) -> str:
    """An estimate as a percentage with its bounds, such as `62% (58–66)`."""
    return f"{100 * estimate.value:.0f}% ({100 * estimate.low:.0f}–{100 * estimate.high:.0f})"


def chart(weights: Mapping[int, float]) -> str:
    """Bars over equal ranges. A long thin tail goes into the first or last."""
    if len(weights) <= _ROWS:
        low, high = min(weights), max(weights)
    else:
        low, high = quantile(weights, _TAIL), quantile(weights, 1 - _TAIL)
    step = ceil_div(high - low + 1, _ROWS)
    bars = dict.fromkeys(range(low, high + 1, step), 0.0)
    for value, weight in weights.items():
        bars[low + (min(high, max(low, value)) - low) // step * step] += weight
    labels = [
        str(start) if step == 1 else f"{start}..{min(start + step - 1, max(weights))}"
        for start in bars
    ]
    if min(weights) < low:
        labels[0] = f"..{low + step - 1}"
    if max(weights) >= max(bars) + step:
        labels[-1] = f"{max(bars)}.."
    width = max(map(len, labels))
    longest = max(bars.values())
    rows = (
        f"{label:>{width}} {percent(weight):>6} {'█' * round(_WIDTH * weight / longest)}".rstrip()
        for label, weight in zip(labels, bars.values(), strict=True)
    )
    return "```\n" + "\n".join(rows) + "\n```"


def roll_odds_card(voice: Voice, odds: Odds) -> Card:
    """The chance of each level or pick of a roll, with a chart of its totals."""
    levels = [
        f"{voice.show(level)} {percent(odds.levels[level])}"
        for level in LEVELS
        if level in odds.levels
    ]
    picks = [
        f"{escape(shorten(item, 40))} {percent(chance)}" for item, chance in odds.picks.items()
    ]
    if len(picks) > _MOST_PICKS:
        picks[_MOST_PICKS:] = ["…"]
    lines = [voice.dot.join([*map(bold, levels[:1]), *levels[1:]]), voice.dot.join(picks)]
    formula = code(shorten_middle(odds.formula, 200))
    if odds.totals:
        mean = voice.say("odds-mean", text=f"{odds.mean:.2f}".rstrip("0").rstrip("."))
        lines += [voice.dot.join([formula, mean]), chart(odds.totals)]
    else:
        lines.append(formula)
    if odds.times > 1:
        repeats = voice.say("odds-each", count=odds.times)
        if "success" in odds.levels:
            at_least_one = 1 - (1 - odds.levels["success"]) ** odds.times
            repeats += voice.say("odds-at-least-one", chance=Markup(percent(at_least_one)))
        lines.append(repeats)
    method = voice.say("odds-cut-short") if odds.is_cut_short else _method(voice, odds.samples)
    return Card("\n".join(filter(None, [*lines, small(method)])))


class SpellRow(NamedTuple):
    """A spell on the odds card. It has no odds against a target whose numbers are closed."""

    power: str
    target: FighterId
    figures: str
    odds: AttackOdds | None


def attack_odds_card(
    view: View,
    attacker: FighterId,
    target: FighterId,
    rows: list[tuple[str, str, AttackOdds]],
    spells: Sequence[SpellRow] = (),
    hints: Mapping[str, str] = {},
) -> Card:
    """A line for each way to attack, from rows of its label, figures and odds, and for each spell.

    `hints` has, by a row's label, what that way gives and costs.
    """
    lines = _attack_lines(view, attacker, target, rows, hints) if rows else []
    if spells:
        lines += [
            view.say("odds-spells", fighter=attacker),
            *(_spell_line(view, row) for row in spells),
        ]
    if tried := [row.odds for row in spells if row.odds]:
        fewest = min((odds.samples for odds in tried if odds.samples), default=0)
        lines.append(small(f"{view.say('odds-spells.method')} {_method(view, fewest)}"))
    return Card(fit(lines, "…"))


def _spell_line(view: View, row: SpellRow) -> str:
    names = {"power": row.power, "target": row.target}
    if row.odds is None:
        return view.say("odds-spell.closed", figures=Markup(row.figures), **names)
    line = view.say("odds-spell", hit=Markup(f"{row.odds.hit:.0%}"), **names)
    if row.odds.harm:
        harm, down = Markup(f"{row.odds.harm:.1f}"), Markup(f"{row.odds.down:.0%}")
        line += view.dot + view.say("odds-spell.harm", harm=harm, down=down)
    return line


def _attack_lines(
    view: View,
    attacker: FighterId,
    target: FighterId,
    rows: list[tuple[str, str, AttackOdds]],
    hints: Mapping[str, str],
) -> list[str]:
    is_open = view.knows(target)
    lines = [view.say("odds-attack", fighter=attacker, target=target)]
    for label, figures, odds in rows:
        lines.append(_attack_line(view, label, figures, odds, is_open=is_open))
        if label in hints:
            lines.append(small(hints[label]))
    fewest = min((odds.samples for _, _, odds in rows if odds.samples), default=0)
    if is_open:
        method = f"{view.say('odds-defence')} {_method(view, fewest)}"
    else:
        method = view.say("odds-closed", target=target)
    return [*lines, small(method)]


def _attack_line(view: View, label: str, figures: str, odds: AttackOdds, *, is_open: bool) -> str:
    if odds.raw is None:
        return view.say("odds-row.none", label=Markup(label), figures=Markup(figures))
    shown = {
        "hit": f"{odds.hit:.0%}",
        "harm": f"{odds.harm:.1f}",
        "down": f"{odds.down:.0%}",
        "raw": f"{odds.raw:.1f}",
        "label": label,
        "figures": figures,
    }
    details = {name: Markup(text) for name, text in shown.items()}
    return view.say("odds-row" if is_open else "odds-row.closed", **details)


def _method(voice: Voice, samples: int) -> str:
    if not samples:
        return voice.say("odds-exact")
    margin = proportion(samples / 2, samples).margin
    return voice.say("odds-sampled", count=samples, text=f"{100 * margin:.1f}")


def forecast_lines(view: View, forecast: Forecast, asked_for: int) -> list[str]:
    """Who wins, how long it takes, who falls, and what the simulation never tried."""
    encounter = view.encounter
    runs, rounds = forecast.runs, forecast.last_rounds

    def chance(count: float) -> Markup:
        return Markup(interval(proportion(count, runs)))

    sides: list[str | None] = list(dict.fromkeys(fighter.side for fighter in encounter))
    if None in forecast.wins:
        sides.append(None)
    lines = [
        view.say("forecast-wins", side=side, chance=chance(forecast.wins[side])) for side in sides
    ]
    length = average(rounds)
    usual = f"{length.value:.1f} ± {length.margin:.1f}"
    low, high = quantile(rounds, 0.1), quantile(rounds, 0.9)
    lines.append(view.say("forecast-length", text=usual, low=low, high=high))
    lines.append(chart({last: count / runs for last, count in rounds.items()}))
    for fighter in sorted(encounter, key=lambda fighter: not fighter.pc):
        falls, dies = chance(forecast.falls[fighter.id]), chance(forecast.deaths[fighter.id])
        lines.append(view.say("forecast-fighter", fighter=fighter.id, falls=falls, dies=dies))
    untried = [view.say(f"verb-{verb.tag()}").rstrip("…") for verb in forecast.untried(encounter)]
    has_options = any("option" in verb.__struct_fields__ for verb in encounter.verbs)
    if has_options and "option" not in forecast.tried:
        untried.insert(0, view.say("forecast-options"))
    runs_key = "forecast-runs" if runs >= asked_for else "forecast-fewer-runs"
    lines.append(small(view.say(runs_key, count=runs, asked=asked_for)))
    return [*lines, small(view.say("forecast-untried", verbs=view.listed(untried)))]
