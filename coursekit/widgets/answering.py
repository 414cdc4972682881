"""A question with a control and a Check button for each part."""

from typing import Any

from coursekit.questions.page import block_html
from coursekit.questions.part import Part, sections
from coursekit.questions.running import Code
from coursekit.questions.several import Several
from coursekit.questions.sheet import Question
from coursekit.widgets.controls import Control, control_for
from coursekit.widgets.elements import Node, button, element, html, row
from coursekit.widgets.panel import Panel, static


class QuestionPanel(Panel):
    def __init__(self, question: Question | Part) -> None:
        self._question = question
        self._parts = list(question) if isinstance(question, Question) else [question]
        self._controls = [control_for(p._kind, str(n), p.id) for n, p in enumerate(self._parts)]
        self._feedback = [""] * len(self._parts)
        self._hints = [0] * len(self._parts)
        pairs = list(zip(self._parts, self._controls, strict=True))
        givens = [[] if control.draws_instance else part._givens() for part, control in pairs]
        blocks = sections(question._stem, self._parts, givens, [_format(*pair) for pair in pairs])
        super().__init__(["".join(block_html(b) for b in section if b) for section in blocks])

    def _nodes(self) -> list[Node]:
        nodes = [static(0)]
        for index, (part, control) in enumerate(zip(self._parts, self._controls, strict=True)):
            buttons = [
                button(
                    text,
                    text.lower(),
                    index,
                    aria_label=f"{text} {part.id}",
                    class_="main" if text == "Check" else None,
                )
                for text in ("Check", "Hint", "Solution")
            ]
            if isinstance(part._kind, Code):  # a function is written, and checked, in a code cell
                answering = row(*buttons[1:])
            else:
                answering = element(
                    "div", control.node(), row(*buttons), data_keys={"Enter": ["check", index]}
                )
            nodes += [static(index + 1), answering, html(self._feedback[index], role="status")]
        return [element("div", *nodes, class_="question mathjax_ignore")]

    def _still(self) -> Question | Part:
        return self._question

    def _on_check(self, index: int) -> None:
        verdict = self._parts[index].check(self._controls[index].answer(self._fields))
        self._feedback[index] = (
            "Give an answer first." if verdict.status == "unattempted" else verdict._repr_html_()
        )

    def _on_hint(self, index: int) -> None:
        part = self._parts[index]
        self._hints[index] = self._hints[index] % max(1, len(part._hints)) + 1
        self._feedback[index] = part.hint(self._hints[index])._repr_html_()

    def _on_solution(self, index: int) -> None:
        self._feedback[index] = self._parts[index].solution()._repr_html_()

    def _on_control(self, name: str, value: Any) -> None:
        index = int(name.partition(".")[0])
        (control,) = (member for member in self._controls[index].members() if member.name == name)
        verdict = control.act(value)
        self._feedback[index] = "" if verdict is None else verdict._repr_html_()


def _format(part: Part, control: Control) -> str:
    """How to fill the control. The form for a code cell shows under that cell."""
    kind = part._kind.members[0] if isinstance(part._kind, Several) else part._kind
    if control.members()[0].is_typed:
        return kind.answer_format().replace('`"', "`").replace('"`', "`")
    return ""
