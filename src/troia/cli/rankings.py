"""A tournament's result, as tables or as CSV."""

import csv
import sys
from typing import Any

from troia.cli.terminal import printable

_FIGURES = ["games", "win share", "95% interval", "margin", "95% interval", "forfeits"]


def print_tables(found: dict[str, Any]) -> None:
    """The bots, best first, and with more than two, each pair."""
    ranked = sorted(found["bots"], key=lambda bot: -bot["win_share"])
    rank = {bot["number"]: place for place, bot in enumerate(ranked)}
    names = [bot["name"] for bot in found["bots"]]
    labels = {
        number: printable(name if names.count(name) == 1 else f"{name} #{number}")
        for number, name in enumerate(names, start=1)
    }
    games, deals = _counted(found["games"], "game"), _counted(found["deals"], "deal")
    print(f"{games} of {found['players']} players on {deals}, seed {found['seed']}\n")
    _print_table(["bot"], [([labels[bot["number"]]], bot) for bot in ranked])
    if len(ranked) > 2:
        print("\nHead to head: how often one finished above the other\n")
        places = {(rank[p["number"]], rank[p["rival_number"]]): p for p in found["head_to_head"]}
        pairs = [pair for (own, rival), pair in sorted(places.items()) if own < rival]
        rows = [([labels[pair["number"]], labels[pair["rival_number"]]], pair) for pair in pairs]
        _print_table(["bot", "rival"], rows)
    if found["uneven"]:
        print(f"\n{found['uneven']}")


def print_csv(found: dict[str, Any]) -> None:
    """A row for each bot, with no rival, and then one for each bot and rival."""
    table = csv.writer(sys.stdout, lineterminator="\n")
    columns = "number name rival_number rival games win_share win_share_low win_share_high"
    table.writerow(f"{columns} margin margin_low margin_high forfeits".split())
    for line in found["bots"] + found["head_to_head"]:
        figures = [line["win_share"], *line["win_share_interval"], line["margin"]]
        figures += line["margin_interval"] or (None, None)
        table.writerow(
            [
                *(line["number"], _cell(line["name"])),
                *(line.get("rival_number"), _cell(line.get("rival", ""))),
                line["games"],
                *(None if figure is None else f"{figure:z.6f}" for figure in figures),
                line["forfeits"],
            ]
        )


def _cell(name: str) -> str:
    """Text that a spreadsheet won't take for a formula."""
    return "'" * name.startswith(("=", "+", "-", "@")) + printable(name)


def _counted(count: int, thing: str) -> str:
    return f"{count} {thing}" + "s" * (count != 1)


def _print_table(heads: list[str], lines: list[tuple[list[str], dict[str, Any]]]) -> None:
    rows = [heads + _FIGURES, *(names + _figures(line) for names, line in lines)]
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    sides = "<" * len(heads) + ">" * len(_FIGURES)
    for row in rows:
        print("  ".join(f"{c:{s}{w}}" for c, s, w in zip(row, sides, widths, strict=True)))


def _figures(line: dict[str, Any]) -> list[str]:
    shares, margins = line["win_share_interval"], line["margin_interval"]
    return [
        str(line["games"]),
        f"{line['win_share']:.1%}" if line["games"] else "-",
        f"{100 * shares[0]:.1f} to {100 * shares[1]:.1f}" if line["games"] else "-",
        "-" if line["margin"] is None else f"{line['margin']:+z.1f}",
        f"{margins[0]:+z.1f} to {margins[1]:+z.1f}" if margins else "-",
        str(line["forfeits"]),
    ]
