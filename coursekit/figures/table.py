"""A table: HTML inline, a scene in picture files, and a tabular in LaTeX."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from html import escape
from itertools import accumulate

from coursekit.figures.figure import Figure
from coursekit.figures.fonts import text_width
from coursekit.figures.geometry import Box
from coursekit.figures.scene import Line, Rect, Scene, Style, Text
from coursekit.figures.writers import tikz

BLANK = "___"  # a cell for the student to fill
_ROW_HEIGHT = 24
_PADDING = 11
_INDENT = "\u2003"  # an em space, which HTML and SVG do not collapse


@dataclass(frozen=True)
class Cell:
    text: str
    marked: bool = False
    """Shown bold on a tint."""
    indent: int = 0

    def __str__(self) -> str:
        return _INDENT * self.indent + self.text


class Table(Figure):
    """Rows of cells under a header. `breaks` are the rows with a rule above them."""

    def __init__(
        self,
        title: str,
        header: Sequence[object],
        rows: Iterable[Sequence[object]],
        *,
        left: Collection[int] = (0,),
        breaks: Collection[int] = (),
        note: str = "",
    ) -> None:
        self.title, self.note = title, note
        self.header = [str(heading) for heading in header]
        self.rows = [[c if isinstance(c, Cell) else Cell(str(c)) for c in row] for row in rows]
        self._left, self._breaks = left, breaks

    @cached_property
    def text(self) -> str:  # type: ignore[override]
        grid = [self.header, *([str(c).replace(_INDENT, "  ") for c in row] for row in self.rows)]
        widths = [max(map(len, column)) for column in zip(*grid, strict=True)]
        lines = [
            "  ".join(
                text.ljust(width) if column in self._left else text.rjust(width)
                for column, (text, width) in enumerate(zip(row, widths, strict=True))
            ).rstrip()
            for row in grid
        ]
        return "\n".join(filter(None, [self.title, *lines, self.note]))

    @cached_property
    def scene(self) -> Scene:  # type: ignore[override]
        grid = [[Cell(heading) for heading in self.header], *self.rows]
        widths = [
            max(12, *(text_width(str(cell), 13, bold=True) for cell in column)) + 2 * _PADDING
            for column in zip(*grid, strict=True)
        ]
        edges = [0.0, *accumulate(widths)]
        scene = Scene([Text((0, -14), self.title, anchor="start")] if self.title else [])
        for row, cells in enumerate(grid):
            for column, cell in enumerate(cells):
                top = row * _ROW_HEIGHT
                box = Box(edges[column], top, edges[column + 1], top + _ROW_HEIGHT)
                if cell.marked:
                    scene.add(Rect(box.padded(-1.5), Style(fill="open-wash"), 3))
                left, bold = column in self._left, cell.marked or row == 0
                x = box.left + _PADDING + 13 * cell.indent if left else box.right - _PADDING
                anchor = "start" if left else "end"
                if cell.text:
                    scene.add(Text((x, box.centre[1]), cell.text, bold=bold, anchor=anchor))  # type: ignore[arg-type]
        rules = {row + 1: Style("faint", width=0.8) for row in self._breaks}
        rules |= {0: Style("ink"), 1: Style("ink", width=0.8), len(grid): Style("ink")}
        for row, style in rules.items():
            scene.add(Line([(0, row * _ROW_HEIGHT), (edges[-1], row * _ROW_HEIGHT)], style))
        return scene.caption(self.note, least=200) if self.note else scene

    def _repr_html_(self) -> str:
        def html_row(tag: str, cells: Sequence[Cell], rule: bool) -> str:
            parts = []
            for column, cell in enumerate(cells):
                style = "text-align:left;" * (column in self._left)
                style += "font-weight:bold;background:rgba(255,170,0,.28);" * cell.marked
                parts.append(f'<{tag} style="{style}padding:3px 12px">{escape(str(cell))}</{tag}>')
            border = "border-top:1px solid #8a949f;" * rule
            return f'<tr style="{border}background:none">{"".join(parts)}</tr>'

        head = html_row("th", [Cell(heading) for heading in self.header], rule=False)
        body = "\n".join(html_row("td", r, i in self._breaks) for i, r in enumerate(self.rows))
        note = f'<div style="font-size:90%;opacity:.8">{escape(self.note)}</div>' * bool(self.note)
        return (
            '<div class="mathjax_ignore" style="display:inline-block;vertical-align:top;'
            'max-width:100%;overflow-x:auto;margin:4px 24px 8px 0">'
            f"<div>{escape(self.title)}</div>"
            '<table style="margin:4px 0;font-size:13px;table-layout:auto">'
            f"<thead>{head}</thead><tbody>{body}</tbody></table>{note}</div>"
        )

    def _tex(self) -> str:
        def tex_row(cells: Iterable[Cell]) -> str:
            texts = [
                r"\quad" * c.indent
                + " " * bool(c.indent)
                + (rf"\textbf{{{tikz.escape(c.text)}}}" if c.marked else tikz.escape(c.text))
                for c in cells
            ]
            return " & ".join(texts) + r" \\"

        columns = "".join("l" if c in self._left else "r" for c in range(len(self.header)))
        lines = [rf"\begin{{tabular}}{{{columns}}}", r"\hline"]
        lines.append(tex_row(Cell(heading, marked=True) for heading in self.header))
        for index, row in enumerate(self.rows):
            lines += [r"\hline"] * (index == 0 or index in self._breaks) + [tex_row(row)]
        lines += [r"\hline", r"\end{tabular}"]
        title = [tikz.escape(self.title) + r"\par\smallskip"] * bool(self.title)
        note = [r"\par\smallskip{\small " + tikz.escape(self.note) + "}"] * bool(self.note)
        return "\n".join([*title, *lines, *note, ""])
