"""A part: the thing that a student answers."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

from coursekit.errors import InputError
from coursekit.questions.exhibits import Exhibit
from coursekit.questions.instances import Spec
from coursekit.questions.kind import Kind
from coursekit.questions.page import Aside, Block, Markdown, Page, as_markdown
from coursekit.questions.verdict import Verdict
from coursekit.wording import counted

ORIGINS = {
    "given": "",
    "fitted": "This instance is ours, built to fit the handout's answers. Your copy may look different.",
    "ours": "This instance is ours, not the handout's.",
}


class Handout(Spec):
    """Where the printed handout is wrong: what it prints, and why that is wrong."""

    answer: Any = None
    note: str


@dataclass(frozen=True)
class Stem:
    """What the parts of a question share."""

    number: str = ""
    prompt: str = ""
    origin: str = "given"
    figures: Sequence[Exhibit] = ()

    def blocks(self, default_prompt: str) -> list[Block]:
        heading = f"**Question {self.number}.** " if self.number else ""
        figures = [exhibit.figure() for exhibit in self.figures]
        return [
            Markdown(heading + (self.prompt or as_markdown(default_prompt))),
            Aside(ORIGINS[self.origin]),
            *figures,
        ]


@dataclass(frozen=True, eq=False, repr=False)
class Part:
    """Shows its prompt, checks an answer, and gives hints and a solution when asked."""

    id: str
    _kind: Kind
    _stem: Stem = Stem()
    _prompt: str = ""
    _hints: Sequence[str] = ()
    _explanation: str = ""
    _solution_figures: Sequence[Exhibit] = ()
    _handout: Handout | None = None
    _show_instance: bool = True

    @property
    def instance(self) -> Any:
        """What the part is about: a board, a route, a tree. A list if there are several."""
        return self._kind.instance

    @property
    def answer(self) -> Any:
        """One right answer, in a form that `check` accepts."""
        return self._kind.form.plain(self._kind.answer)

    def check(self, answer: object = ...) -> Verdict:
        """Mark an answer. `...` or None is unattempted. No answer makes this raise."""
        given = self._kind.read(answer)
        if isinstance(given, Verdict):
            return given
        verdict = self._kind.judge(given)
        printed = self._handout.answer if self._handout else None
        if printed is None or given != self._kind.read(printed):
            return verdict
        if verdict:
            message = "That is the handout's figure. It is near enough, but see `solution()`."
            return replace(verdict, message=message)
        message = (
            f"That is what the handout prints, but the handout is wrong here. {verdict.message}"
        )
        return replace(verdict, message=message, misconception=verdict.misconception or "handout")

    def hint(self, number: int = 1) -> Page:
        """A hint. Later ones give more away."""
        hints: list[str] = [*map(Markdown, self._hints)] or [self._kind.hint()]
        if number not in range(1, len(hints) + 1):
            raise InputError(f"Part {self.id} has {counted(len(hints), 'hint')}.")
        more = Aside(f"`hint({number + 1})` says more." * (number < len(hints)))
        return Page([Markdown("**Hint.**"), hints[number - 1], more], tint="#3b82d6")

    def solution(self) -> Page:
        """A right answer, and why it is right."""
        text = self._kind.form.write(self._kind.answer)
        title = f"**Solution to {self.id}.**" if self._stem.number else "**Solution.**"
        blocks: list[Block] = [
            Markdown(title + f" `{text}`" * ("\n" not in text and "`" not in text))
        ]
        blocks += [Markdown(self._explanation), *self._kind.explain()]
        blocks += [exhibit.figure() for exhibit in self._solution_figures]
        if self._handout:
            blocks.append(Markdown(f"**The handout differs.** {self._handout.note}"))
        return Page(blocks, tint="#7a5cc6")

    def _wording(self) -> Block:
        """The part's own prompt. A one-part question has its wording in the stem."""
        letter = self.id.removeprefix(self._stem.number) if self._stem.number else ""
        if letter:
            return Markdown(f"**{letter})** {self._prompt or as_markdown(self._kind.prompt())}")
        return ""

    def _givens(self) -> list[Block]:
        return self._kind.givens() if self._show_instance else []

    def _page(self) -> Page:
        return page_of(self._stem, [self])

    def _repr_html_(self) -> str:
        return self._page()._repr_html_()

    def __repr__(self) -> str:
        return repr(self._page())


def page_of(stem: Stem, parts: Sequence[Part]) -> Page:
    givens = [part._givens() for part in parts]
    formats = [part._kind.answer_format() for part in parts]
    return Page(block for section in sections(stem, parts, givens, formats) for block in section)


def sections(
    stem: Stem, parts: Sequence[Part], givens: Sequence[list[Block]], formats: Sequence[str]
) -> list[list[Block]]:
    """The stem's blocks, then each part's. A picture or convention that several share shows once."""
    shared = [block for block in givens[0] if givens[1:] and str(block) in map(str, givens[1])]
    found = [[*stem.blocks("" if parts[0]._wording() else parts[0]._kind.prompt()), *shared]]
    shown = set(map(str, shared))
    for part, given, form, earlier in zip(parts, givens, formats, ["", *formats], strict=False):
        fresh = [block for block in given if str(block) not in shown]
        rules = [rule for rule in part._kind.conventions() if rule not in shown]
        shown.update(map(str, [*fresh, *rules]))
        found.append([part._wording(), *fresh, Aside(" ".join(rules + [form] * (form != earlier)))])
    return found
