"""Odds and forecasts, with charts in text that fit a phone."""

from collections.abc import Mapping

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
    """Only what is certain or impossible is shown as such."""
    if 0 < chance < 0.0005:
        return "<0.1%"
    return ">99.9%" if 0.9995 <= chance < 1 - 1e-12 else f"{100 * chance:.1f}%".replace(".0%", "%")


def interval(estimate: Estimate) -> str:
    return f"{100 * estimate.value:.0f}% ({100 * estimate.low:.0f}–{100 * estimate.high:.0f})"


def chart(weights: Mapping[int, float]) -> str:
    """Bars over equal ranges. A long thin tail goes into the first or last."""
    low, high = (
        (min(weights), max(weights))
        if len(weights) <= _ROWS
        else (quantile(weights, _TAIL), quantile(weights, 1 - _TAIL))
    )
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
    width, longest = max(map(len, labels)), max(bars.values())
    rows = (
        f"{label:>{width}} {percent(weight):>6} {'█' * round(_WIDTH * weight / longest)}".rstrip()
        for label, weight in zip(labels, bars.values(), strict=True)
    )
    return "```\n" + "\n".join(rows) + "\n```"


def roll_odds_card(voice: Voice, odds: Odds) -> Card:
    levels = [
        f"{voice.show(level)} {percent(odds.levels[level])}"
        for level in LEVELS
        if level in odds.levels
    ]
    picks = [
        f"{escape(shorten(item, 40))} {percent(chance)}" for item, chance in odds.picks.items()
    ]
    lines = [
        voice.dot.join([*map(bold, levels[:1]), *levels[1:]]),
        voice.dot.join(picks[:_MOST_PICKS] + ["…"] * (len(picks) > _MOST_PICKS)),
    ]
    mean = (
        voice.say("odds-mean", text=f"{odds.mean:.2f}".rstrip("0").rstrip("."))
        if odds.totals
        else ""
    )
    lines.append(voice.dot.join(filter(None, (code(shorten_middle(odds.formula, 200)), mean))))
    lines += [chart(odds.totals)] if odds.totals else []
    if odds.times > 1:
        some = (
            voice.say(
                "odds-at-least-one",
                chance=Markup(percent(1 - (1 - odds.levels["success"]) ** odds.times)),
            )
            if "success" in odds.levels
            else ""
        )
        lines.append(voice.say("odds-each", count=odds.times) + some)
    lines.append(
        small(voice.say("odds-cut-short") if odds.is_cut_short else _method(voice, odds.samples))
    )
    return Card("\n".join(filter(None, lines)))


def attack_odds_card(
    view: View, attacker: FighterId, target: FighterId, rows: list[tuple[str, str, AttackOdds]]
) -> Card:
    lines, is_open = [view.say("odds-attack", fighter=attacker, target=target)], view.knows(target)
    for label, figures, odds in rows:
        if odds.raw is None:
            lines.append(view.say("odds-row.none", label=Markup(label), figures=Markup(figures)))
            continue
        shown = {
            "hit": f"{odds.hit:.0%}",
            "harm": f"{odds.harm:.1f}",
            "down": f"{odds.down:.0%}",
            "raw": f"{odds.raw:.1f}",
            "label": label,
            "figures": figures,
        }
        lines.append(
            view.say(
                "odds-row" if is_open else "odds-row.closed",
                **{name: Markup(text) for name, text in shown.items()},
            )
        )
    fewest = min((odds.samples for _, _, odds in rows if odds.samples), default=0)
    method = (
        f"{view.say('odds-defence')} {_method(view, fewest)}"
        if is_open
        else view.say("odds-closed", target=target)
    )
    return Card(fit([*lines, small(method)], "…"))


def _method(voice: Voice, samples: int) -> str:
    if not samples:
        return voice.say("odds-exact")
    return voice.say(
        "odds-sampled", count=samples, text=f"{100 * proportion(samples / 2, samples).margin:.1f}"
    )


def forecast_lines(view: View, forecast: Forecast, asked_for: int) -> list[str]:
    encounter, runs, rounds = view.encounter, forecast.runs, forecast.last_rounds
    sides = [*dict.fromkeys(each.side for each in encounter), *[None] * (None in forecast.wins)]
    wins = [
        view.say(
            "forecast-wins",
            side=side,
            chance=Markup(interval(proportion(forecast.wins[side], runs))),
        )
        for side in sides
    ]
    length = average(rounds)
    fates = [
        view.say(
            "forecast-fighter",
            fighter=each.id,
            falls=Markup(interval(proportion(forecast.falls[each.id], runs))),
            dies=Markup(interval(proportion(forecast.deaths[each.id], runs))),
        )
        for each in sorted(encounter, key=lambda each: not each.pc)
    ]
    untried = [view.say(f"verb-{verb.tag()}").rstrip("…") for verb in forecast.untried(encounter)]
    has_options = any("option" in verb.__struct_fields__ for verb in encounter.verbs)
    untried[:0] = [view.say("forecast-options")] * (has_options and "option" not in forecast.tried)
    return [
        *wins,
        view.say(
            "forecast-length",
            text=f"{length.value:.1f} ± {length.margin:.1f}",
            low=quantile(rounds, 0.1),
            high=quantile(rounds, 0.9),
        ),
        chart({last: count / runs for last, count in rounds.items()}),
        *fates,
        small(
            view.say(
                "forecast-runs" if runs >= asked_for else "forecast-fewer-runs",
                count=runs,
                asked=asked_for,
            )
        ),
        small(view.say("forecast-untried", verbs=view.listed(untried))),
    ]
