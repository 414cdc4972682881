"""Searches compared, as a table and as a chart; and a chart of counts of very different sizes."""

from __future__ import annotations

import math
from collections.abc import Mapping
from itertools import cycle
from typing import TYPE_CHECKING, Any

from coursekit.errors import InputError
from coursekit.figures.palette import PALETTE
from coursekit.figures.plot import Plot
from coursekit.figures.registry import plot_of, table_of
from coursekit.figures.table import Table
from coursekit.search.comparison import Comparison, Result
from coursekit.wording import joined, number

if TYPE_CHECKING:
    from matplotlib.figure import Figure

# Markers differ as well as colours, for greyscale print.
_SERIES = list(zip("osD^vPX", cycle([PALETTE[c] for c in ("path", "alert", "open", "ink")])))


def _literal(text: object) -> str:
    """Text that matplotlib neither sets as mathematics nor hides from a legend."""
    return ("\u200b" * str(text).startswith("_")) + str(text).replace("$", r"\$")


@table_of.register(Comparison)
def comparison_table(comparison: Comparison) -> Table:
    rows: list[list[object]] = []
    breaks = []
    for index in range(len(comparison.best_costs)):
        breaks.append(len(rows))
        for name, results in comparison.results.items():
            result, label = results[index], str(index + 1) if len(rows) == breaks[-1] else ""
            if result is None:
                rows.append([label, name, "gave up", "", ""])
            else:
                cost = "none" if result.cost is None else number(result.cost)
                rows.append([label, name, cost, f"{result.generated:,}", f"{result.stored:,}"])
    header = ["problem", "search", "length", "generated", "most stored"]
    return Table("", header, rows, left=(0, 1), breaks=breaks[1:])


@plot_of.register(Comparison)
def comparison_plot(comparison: Comparison, *, tradeoff: bool = False) -> Plot:
    """Work and memory by solution length. With `tradeoff`, each search's length against its work."""
    solved: dict[str, list[tuple[float, Result]]] = {
        name: sorted(
            (best, result)
            for best, result in zip(comparison.best_costs, results, strict=True)
            if result and result.cost is not None and best is not None
        )
        for name, results in comparison.results.items()
    }

    def paint(figure: Figure) -> None:
        if tradeoff:
            panels = [
                figure.add_subplot(
                    xlabel="nodes generated", ylabel="length of solution", xscale="log"
                )
            ]
        else:
            panels = [
                figure.add_subplot(
                    1, 2, place, xlabel="length of solution", ylabel=label, yscale="log"
                )
                for place, label in [(1, "nodes generated"), (2, "most nodes stored")]
            ]
        for (name, points), (marker, colour) in zip(solved.items(), cycle(_SERIES)):
            style: dict[str, Any] = {
                "marker": marker,
                "color": colour,
                "markersize": 6,
                "linewidth": 1,
            }
            lengths, generated = (
                [best for best, _ in points],
                [result.generated for _, result in points],
            )
            if tradeoff:
                costs: list[Any] = [result.cost for _, result in points]
                panels[0].plot(generated, costs, label=_literal(name), linestyle="none", **style)
            else:
                panels[0].plot(lengths, generated, label=_literal(name), **style)
                panels[1].plot(
                    lengths, [result.stored for _, result in points], fillstyle="none", **style
                )
        for panel in panels:
            panel.locator_params(axis="y" if tradeoff else "x", integer=True)
        figure.legend(loc="outside right center", frameon=False, fontsize=9)

    what = "length against work" if tradeoff else "work and memory by length"
    return Plot(
        paint, f"Chart of {what}\n{comparison_table(comparison)}", (640 if tradeoff else 860, 320)
    )


@plot_of.register(Mapping)
def size_plot(counts: Mapping[Any, int], *, label: str = "count") -> Plot:
    """Named counts on a scale of powers of ten."""
    if not counts or not all(
        isinstance(count, int | float) and count >= 1 for count in counts.values()
    ):
        raise InputError("Give a dict of names and counts, each 1 or more.")
    powers = {str(name): math.log10(count) for name, count in counts.items()}

    def paint(figure: Figure) -> None:
        axes = figure.add_subplot(xlabel=f"log₁₀ of the {_literal(label)}")
        bars = axes.barh(list(map(_literal, powers)), list(powers.values()), color=PALETTE["path"])
        axes.bar_label(bars, fmt="%.1f", padding=3, fontsize=9)
        axes.margins(x=0.08)
        axes.invert_yaxis()

    text = f"Bar chart of log10 of the {label}: {joined(f'{n} {p:.1f}' for n, p in powers.items())}"
    return Plot(paint, text, (680, 70 + 26 * len(powers)))
