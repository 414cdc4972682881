"""A part: the thing that a student answers."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from typing import Any

from coursekit.chance import Chance
from coursekit.errors import InputError
from coursekit.questions.context import Handout, Record, Stem, Terms
from coursekit.questions.exhibits import Exhibit
from coursekit.questions.fresh import RECIPES, Request, make_each, request_like
from coursekit.questions.journal import Attempt, Journal
from coursekit.questions.kind import Kind
from coursekit.questions.page import Aside, Block, Markdown, Page, as_markdown
from coursekit.questions.several import members_of, one_or_several
from coursekit.questions.verdict import Verdict
from coursekit.wording import counted


@dataclass(frozen=True, eq=False, repr=False)
class Part:
    """Shows its prompt, checks an answer, and gives hints and a solution when asked."""

    id: str
    _kind: Kind
    _stem: Stem = field(default_factory=Stem)
    _prompt: str = ""
    _hints: Sequence[str] = ()
    _explanation: str = ""
    _solution_figures: Sequence[Exhibit] = ()
    _handout: Handout | None = None
    _show_instance: bool = True
    _record: Record = field(default_factory=lambda: Record(Journal()))
    _key: str = ""
    """What the journal calls a question that has no place in a sheet."""
    _terms: Terms = field(default_factory=Terms)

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
        verdict = self._judge(given)
        warning = self._note(given, verdict)
        return replace(verdict, message=f"{verdict.message} {warning}") if warning else verdict

    def another(
        self, *, seed: int | None = None, difficulty: str | None = None, **requirements: Any
    ) -> "Part":
        """A fresh question like this one. docs/practice.md lists what can be required of it."""
        requests = [request.changed(difficulty, **requirements) for request in self._requests()]
        for _ in range(8):
            part = fresh_part(requests, seed, self._record)
            if seed is not None or part.instance != self.instance:
                break
        return part

    @property
    def _has_another(self) -> bool:
        return self._kind_name in RECIPES

    @property
    def _kind_name(self) -> str:
        return members_of(self._kind)[0].name

    def _requests(self) -> list[Request]:
        requests = [request_like(member) for member in members_of(self._kind)]
        return [request.changed(**self._terms.wishes) for request in requests]

    def _note(self, given: Any, verdict: Verdict) -> str:
        if verdict.status == "unattempted" or verdict.status == "unreadable":
            return ""
        text = ""
        with suppress(Exception):  # a function typed at a prompt has no source
            text = self._kind.form.write(given).encode(errors="replace").decode()
        return self._record.journal.add(
            Attempt(
                sheet=self._record.sheet,
                part=self._key or self.id,
                kind=self._kind_name,
                answer=text,
                status=verdict.status,
                score=verdict.score,
                misconception=verdict.misconception,
            )
        )

    def _judge(self, given: Any) -> Verdict:
        verdict = self._kind.mark(given)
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


def fresh_part(requests: Sequence[Request], seed: int | str | None, record: Record) -> Part:
    seed = Chance(None).between(0, 999_999) if seed is None else seed
    kind = one_or_several([fresh.kind for fresh in make_each(requests, seed, set())])
    first = requests[0]
    stem = Stem(call="" if requests[1:] else first.call(seed))
    wishes = {"difficulty": first.difficulty} | ({} if requests[1:] else dict(first.options))
    return Part(first.name, kind, stem, _record=record, _key=first.call(seed), _terms=Terms(wishes))


def page_of(stem: Stem, parts: Sequence[Part]) -> Page:
    givens = [part._givens() for part in parts]
    formats = [part._kind.answer_format() for part in parts]
    return Page(block for section in sections(stem, parts, givens, formats) for block in section)


def sections(
    stem: Stem, parts: Sequence[Part], givens: Sequence[list[Block]], formats: Sequence[str]
) -> list[list[Block]]:
    """The stem's blocks, then each part's. A picture or convention that several share shows once."""
    shared = [block for block in givens[0] if givens[1:] and str(block) in map(str, givens[1])]
    kind = parts[0]._kind
    default = f"{members_of(kind)[0].rules} {'' if parts[0]._wording() else kind.prompt()}"
    found = [[*stem.blocks(default.strip()), *shared]]
    shown = set(map(str, shared))
    for part, given, form, earlier in zip(parts, givens, formats, ["", *formats], strict=False):
        fresh = [block for block in given if str(block) not in shown]
        rules = [rule for rule in part._kind.conventions() if rule not in shown]
        shown.update(map(str, [*fresh, *rules]))
        found.append([part._wording(), *fresh, Aside(" ".join(rules + [form] * (form != earlier)))])
    return found
