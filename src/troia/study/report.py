"""A study as one HTML file, which loads nothing else."""

from base64 import b64encode
from collections.abc import Callable, Iterable, Mapping, Sequence
from html import escape
from importlib.resources import files
from string import Template

from troia.arena.tally import Tally
from troia.core.cards import COLOURS, is_publication
from troia.study.figures import MEASURES, Figures, in_words
from troia.study.plan import Plan
from troia.study.plots import panels


def report(plan: Plan, found: Sequence[Figures], command: str) -> str:
    """The page. `command` is what would repeat the study."""
    plots = panels(found)
    colours = [c.title() for c in COLOURS[: max(figures.setting.players for figures in found)]]

    def table(name: str, heads: Sequence[str], cells: Callable[[Figures], list[str]]) -> str:
        return _table(name, heads, {figures: cells(figures) for figures in found})

    return Template(files(__package__).joinpath("report.html").read_text("utf-8")).substitute(
        method=escape(_method(plan)),
        command=escape(command),
        seat_plots=_pictures("Win shares by colour", plots["seats"]),
        seat_table=table("Win shares", ["Verdict", *colours], _seats),
        tie_table=table("With a tie-break", colours, lambda f: _shares(f.tie_broken.values())),
        measure_table=table("Measures", [measure.title for measure in MEASURES], _measures),
        meanings="".join(f"<dt>{m.title}:</dt><dd>{escape(m.meaning)}</dd>" for m in MEASURES),
        measure_plots=_pictures("By rule and number of players", plots["measures"]),
        spread_plots=_pictures("Games by their spread of scores", plots["spreads"]),
        card_table=table("Cards", colours, _hands),
    )


def _method(plan: Plan) -> str:
    equals = f"Each row is {plan.games:,} games with {plan.bot.name} in every seat"
    duels = (
        f" For “stronger wins”, {plan.bot.name} took each seat in turn against "
        f"{plan.weaker.name} in the others, for at least {plan.duels:,} games."
    )
    return f"{equals}, on the same deals.{duels if plan.duels else ''}"


def _seats(figures: Figures) -> list[str]:
    return [f"<b>{figures.verdict}</b>", *_shares(figures.wins.values())]


def _shares(tallies: Iterable[Tally]) -> list[str]:
    return [_figure(tally, True) for tally in tallies]


def _measures(figures: Figures) -> list[str]:
    return [_figure(measure.of(figures), measure.is_share) for measure in MEASURES]


def _hands(figures: Figures) -> list[str]:
    hands = [figures.setting.hand(colour)[::-1] for colour in figures.setting.colours]
    return [
        "<br>".join(
            " ".join(str(card) for card in hand if is_publication(card) == kind)
            for kind in (True, False)
        )
        for hand in hands
    ]


def _figure(tally: Tally, is_share: bool) -> str:
    return "{} <small>{}</small>".format(*in_words(tally, is_share))


def _table(name: str, heads: Sequence[str], rows: Mapping[Figures, list[str]]) -> str:
    head = "".join(f'<th scope="col">{text}</th>' for text in ("Players", "Rules", *heads))
    body = "".join(
        f'<tr><td>{figures.setting.players}</td><th scope="row">{figures.setting.variant}</th>'
        + "".join(f"<td>{cell}</td>" for cell in cells + [""] * (len(heads) - len(cells)))
        + "</tr>\n"
        for figures, cells in rows.items()
    )
    # It may scroll sideways, so a keyboard must be able to reach it.
    return (
        f'<div class="table" tabindex="0" role="group" aria-label="{name}">'
        f"<table><thead><tr>{head}</tr></thead>\n<tbody>{body}</tbody></table></div>"
    )


def _pictures(subject: str, plots: Mapping[str, bytes]) -> str:
    images = "\n".join(
        f'<img alt="{subject}: {title}" src="data:image/svg+xml;base64,{b64encode(svg).decode()}">'
        for title, svg in plots.items()
    )
    return f'<div class="plots">{images}</div>'
