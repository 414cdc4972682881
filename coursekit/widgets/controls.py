"""The control that suits each kind of answer. Each gives `check` what a student could have typed."""

from typing import Any

from coursekit.figures.api import draw
from coursekit.questions.forms.numbers import Whole
from coursekit.questions.forms.tiles import IMPOSSIBLE
from coursekit.questions.forms.words import Word
from coursekit.questions.kind import Kind
from coursekit.questions.kinds.roads import AStarOrder, AStarTable, follow
from coursekit.questions.kinds.tile_solving import ShortestSolution
from coursekit.questions.kinds.tree_pruning import KnownValues, PrunedNodes
from coursekit.questions.kinds.tree_values import MinimaxValues
from coursekit.questions.kinds.written import Choice, Proof
from coursekit.questions.page import Markdown, block_html
from coursekit.questions.several import Several
from coursekit.widgets.elements import (
    Fields,
    Node,
    button,
    element,
    first,
    html,
    picture,
    row,
    select,
)
from coursekit.widgets.tray import tray
from coursekit.wording import joined, listed


class Control:
    """A text field. `name` is unique in its question, and `label` is for screen readers."""

    draws_instance = False
    is_typed = True

    def __init__(self, kind: Any, name: str, label: str) -> None:
        self.kind, self.name, self.label = kind, name, label

    def node(self) -> Node:
        return row(
            self.input("", "answer", "short" if isinstance(self.kind.form, Whole) else "wide")
        )

    def answer(self, fields: Fields) -> Any:
        return first(fields, self.name)

    def act(self, value: Any) -> Any:
        """Handle a click or key. Returns an answer if there is one to check there and then."""

    def members(self) -> list["Control"]:
        return [self]

    def input(self, suffix: str, label: str, style: str) -> Node:
        attributes: dict[str, Any] = {
            "type": "text",
            "autocomplete": "off",
            "spellcheck": False,
            "class_": style,
        }
        return element(
            "input", data_field=self.name + suffix, aria_label=f"{self.label} {label}", **attributes
        )

    def button(self, text: str, value: Any, **attributes: Any) -> Node:
        return button(text, "control", self.name, value, **attributes)

    def tick(self, value: str, text: Node, *, several: bool = False) -> Node:
        box = element(
            "input",
            type="checkbox" if several else "radio",
            name=self.name,
            value=value,
            data_field=self.name,
        )
        return element("label", box, text, class_="option")


class _Words(Control):
    is_typed = False

    def node(self) -> Node:
        ticks = (self.tick(word, element("span", word)) for word in self.kind.form.words)
        return element("div", *ticks, class_="row", role="radiogroup", aria_label=self.label)


class _Shown(Control):
    """A control that shows the instance itself, so the question need not."""

    draws_instance = True
    is_typed = False


def _lettered(letter: str, text: str) -> Node:
    return html(block_html(Markdown(f"**{letter}.** {text}")), "span")


class _Options(_Shown):
    def node(self) -> Node:
        several = len(self.kind.answer) > 1
        ticks = (
            self.tick(x, _lettered(x, o.text), several=several)
            for x, o in self.kind.by_letter.items()
        )
        return element("div", *ticks, role="group", aria_label=self.label)

    def answer(self, fields: Fields) -> str:
        return " ".join(fields.get(self.name, []))


class _Picks(_Shown):
    """Things picked one after another. Picking one again takes it out."""

    def __init__(self, kind: Any, name: str, label: str) -> None:
        super().__init__(kind, name, label)
        self.picked: list[Any] = []

    def act(self, value: Any) -> Any:
        self.picked = (
            [p for p in self.picked if p != value]
            if value in self.picked
            else [*self.picked, value]
        )
        return None

    def answer(self, fields: Fields) -> Any:
        return self.picked or ...


class _Steps(_Picks):
    def node(self) -> Node:
        steps = [
            element(
                "button",
                _lettered(letter, step.text),
                type="button",
                class_="option",
                aria_pressed=letter in self.picked,
                data_click=["control", self.name, letter],
            )
            for letter, step in self.kind.by_letter.items()
        ]
        lines = (
            row(f"{n}.", _lettered(x, self.kind.by_letter[x].text))
            for n, x in enumerate(self.picked, 1)
        )
        advice = element(
            "div",
            "Your proof. Click steps in order; click one again to take it out.",
            class_="muted",
        )
        return element(
            "div", *steps, element("div", advice, *lines, class_="proof", aria_live="polite")
        )


class _Branches(_Picks):
    def node(self) -> Node:
        figure = draw(self.kind.tree, names=True)
        cuts = [
            (
                box,
                self.button(
                    "✕",
                    node,
                    class_="spot cut",
                    aria_pressed=node in self.picked,
                    aria_label=f"{self.label} cut the branch to {node}",
                ),
            )
            for (what, node), box in figure.scene.spots.items()
            if what == "edge"
        ]
        summary = element(
            "div",
            f"Click branches to cut them. Cut off: {listed(self._lost())}.",
            class_="muted",
            aria_live="polite",
        )
        return element("div", picture(figure, cuts, scale=1.2), summary)

    def answer(self, fields: Fields) -> Any:
        return self._lost()

    def _lost(self) -> list[str]:
        tree = self.kind.tree
        kept = [tree.start]
        for node in kept:
            kept += (child for child in tree.children(node) if child not in self.picked)
        return [node for node in tree.nodes if node not in kept]


class _NodeValues(_Shown):
    def node(self) -> Node:
        figure, nodes = draw(self.kind.tree), self.kind.inner
        inputs = (
            (figure.scene.spots["node", n], self.input(f" {n}", f"value of {n}", "spot"))
            for n in nodes
        )
        return element(
            "div",
            picture(figure, inputs, scale=1.3),
            element("div", "Type in each empty node.", class_="muted"),
        )

    def answer(self, fields: Fields) -> Any:
        typed = {node: first(fields, f"{self.name} {node}").strip() for node in self.kind.inner}
        return {node: text for node, text in typed.items() if text} or ...


class _Board(_Picks):
    def node(self) -> Node:
        puzzle = self.kind.puzzle
        board = tray(puzzle.start.after(self.picked), ["control", self.name])
        moves = element(
            "div", f"Moves: {joined(self.picked, '') or 'none yet'}", aria_live="polite"
        )
        buttons = row(
            self.button("Undo", "undo"),
            self.button("Reset", "reset"),
            self.button("It is impossible", IMPOSSIBLE),
        )
        target = html(draw(puzzle.goal)._repr_html_())
        return row(
            board,
            element("div", element("div", "Target", class_="muted"), target, moves, buttons),
            top=True,
        )

    def act(self, value: Any) -> Any:
        if value in ("undo", "reset"):
            self.picked = self.picked[:-1] if value == "undo" else []
        elif value in self.kind.puzzle.start.after(self.picked).slides():
            self.picked.append(value)
        return value if value == IMPOSSIBLE else None


class _Map(_Picks):
    def node(self) -> Node:
        route = self.kind.exactly
        figure = draw(follow(route, self.picked), step=len(self.picked))
        nodes = [
            (
                figure.scene.spots["node", node],
                self.button("", place, class_="spot", aria_label=f"{self.label} take {node}"),
            )
            for place, node in enumerate(route.roads.nodes)
        ]
        advice = f"Click the node that A* takes next. So far: {listed(self.picked)}."
        return element("div", picture(figure, nodes), row(self.button("Undo", "undo"), advice))

    def act(self, value: Any) -> Any:
        order = (
            self.picked[:-1]
            if value == "undo"
            else [*self.picked, self.kind.route.roads.nodes[value]]
        )
        if not self.kind.is_legal_so_far(order):
            return order
        self.picked = order
        return None


class _AStarTable(Control):
    is_typed = False

    def node(self) -> Node:
        nodes = self.kind.nodes
        head = element(
            "tr", element("td"), *(element("th", str(node), scope="col") for node in nodes)
        )
        rows = [
            element(
                "tr",
                element("th", name, scope="row"),
                *(
                    element("td", self.input(f" {name}", f"{name} of {node}", "cell"))
                    for node in nodes
                ),
            )
            for name in ("DSF", "ETD")
        ]
        done = select(f"{self.label} node done", f"{self.name} done", ["", *nodes], "")
        return element("div", element("table", head, *rows), row("Marked done:", done))

    def answer(self, fields: Fields) -> Any:
        rows = {
            name: [c for c in fields.get(f"{self.name} {name}", []) if c.strip()]
            for name in ("done", "DSF", "ETD")
        }
        filled: dict[str, Any] = {
            name: cells[0] if name == "done" else cells for name, cells in rows.items() if cells
        }
        return filled or ...


class _Each(Control):
    def __init__(self, kind: Several, name: str, label: str) -> None:
        super().__init__(kind, name, label)
        pairs = zip(kind.members, kind.labels, strict=True)
        self._members = [control_for(m, f"{name}.{tag}", f"{label} ({tag})") for m, tag in pairs]
        self.draws_instance, self.is_typed = self._members[0].draws_instance, False

    def members(self) -> list[Control]:
        return self._members

    def node(self) -> Node:
        pairs = zip(self.kind.labels, self._members, strict=True)
        return row(
            *(row(element("b", f"({tag})"), member.node()) for tag, member in pairs), top=True
        )

    def answer(self, fields: Fields) -> list[Any]:
        return [member.answer(fields) for member in self._members]


_BY_KIND: dict[type, type[Control]] = {
    Several: _Each,
    Choice: _Options,
    Proof: _Steps,
    AStarOrder: _Map,
    AStarTable: _AStarTable,
    PrunedNodes: _Branches,
    KnownValues: _NodeValues,
}


def control_for(kind: Kind, name: str, label: str) -> Control:
    control = _BY_KIND.get(type(kind), _Words if isinstance(kind.form, Word) else Control)
    if isinstance(kind, MinimaxValues):
        control = _NodeValues
    elif isinstance(kind, ShortestSolution):
        control = _Board
    if control in (_NodeValues, _Branches) and kind.plain.calls > len(kind.tree.nodes):  # type: ignore[attr-defined]
        control = Control  # a shared node is drawn twice, so it has no one place on the picture
    return control(kind, name, label)
