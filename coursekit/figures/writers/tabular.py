"""A table as an editable LaTeX tabular."""

from collections.abc import Collection, Sequence
from textwrap import wrap
from typing import Any

from coursekit.figures.themes import Theme
from coursekit.figures.writers.tikz import colours, escape, font, length


def to_tabular(
    title: str,
    grid: Sequence[Sequence[Any]],
    columns: Sequence[tuple[str, float]],
    breaks: Collection[int],
    note: str,
    theme: Theme,
) -> str:
    """`grid` starts with the header. Each column is an alignment and a width."""
    # The headings fix the widths, so that a blank table and an answered one match.
    headings = zip(grid[0], columns, strict=True)
    lines = [
        rf"\begin{{tabular}}{{{''.join(align for align, _ in columns)}}}",
        r"\hline",
        " & ".join(
            rf"\makebox[{length(width)}][{align}]{{\textbf{{{escape(cell.text)}}}}}"
            for cell, (align, width) in headings
        )
        + r" \\",
    ]
    for index, row in enumerate(grid[1:]):
        lines += [r"\hline"] * (index == 0 or index in breaks)
        lines.append(" & ".join(map(_cell, row)) + r" \\")
    lines = [
        rf"\colorbox{{ck-paper}}{{\color{{ck-ink}}{font(13)}%",
        r"\renewcommand\arraystretch{1.8}\setlength\fboxsep{2pt}%",
        r"\begin{tabular}{@{}l@{}}",
        *[escape(title) + r" \\"] * bool(title),
        *lines,
        r"\hline",
        r"\end{tabular} \\",
        *(rf"{{\color{{ck-muted}}{escape(line)}}} \\" for line in wrap(note, 60)),
        r"\end{tabular}}%",
    ]
    needs = r"% Needs \usepackage{xcolor}, which tikz and beamer both load."
    return "\n".join([needs, *(line + "%" for line in colours(theme.palette, lines)), *lines, ""])


def _cell(cell: Any) -> str:
    text = escape(cell.text)
    if cell.marked and text:
        text = rf"\hspace{{-2pt}}\colorbox{{ck-open-wash}}{{\textbf{{{text}}}}}\hspace{{-2pt}}"
    return r"\quad{}" * int(cell.indent) + text
