"""A kind of question. An object of a kind is that question about one instance."""

import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, fields
from difflib import get_close_matches
from functools import cache, cached_property
from pathlib import Path
from typing import Any, ClassVar, NamedTuple, dataclass_transform

from pydantic import ConfigDict, TypeAdapter, ValidationError

from coursekit.errors import InputError
from coursekit.figures.figure import Figure
from coursekit.questions.forms.base import Form, Unreadable, is_blank, items_of
from coursekit.questions.forms.numbers import Whole
from coursekit.questions.page import Block
from coursekit.questions.verdict import Verdict, correct, wrong
from coursekit.wording import joined, listed, quoted

KINDS: dict[str, type["Kind"]] = {}


class Mistake(NamedTuple):
    """A misconception: its short name, the answer that it produces, and what to say about it."""

    name: str
    answer: Any
    message: str


@dataclass_transform(eq_default=False)
class Kind:
    """Subclass with `name=` to add a kind. Its fields are what a sheet gives; the first is the instance.

    Most kinds need only `prompt`, `solve`, `hint` and `explain`. One with several right answers
    also overrides `judge`.
    """

    __pydantic_config__ = ConfigDict(extra="forbid", arbitrary_types_allowed=True)
    name: ClassVar[str]
    written: ClassVar[bool] = False
    """Whether the sheet writes the whole question, so that there is no instance to inherit."""
    needs_computer: ClassVar[bool] = False
    rules: ClassVar[str] = ""
    """The puzzle's rules, for a question that has no words of its own to give them."""

    def __init_subclass__(cls, name: str = "") -> None:
        dataclass(eq=False)(cls)
        if name:
            cls.name = name
            KINDS[name] = cls

    @classmethod
    def for_instance(cls, instance: object) -> tuple[type["Kind"], dict[str, Any]]:
        """The kind, and its options, that `ask` should use for this instance."""
        return cls, {}

    @classmethod
    def field_names(cls) -> list[str]:
        return [field.name for field in fields(cls)]  # type: ignore[arg-type]

    @property
    def instance(self) -> Any:
        names = self.field_names()
        return getattr(self, names[0]) if names and not self.written else None

    @property
    def form(self) -> Form:
        return Whole()

    def prompt(self) -> str:
        """The question, for when a sheet does not word it."""
        raise NotImplementedError

    def conventions(self) -> list[str]:
        """Whatever the marking takes for granted. It is always shown."""
        return []

    def givens(self) -> list[Block]:
        """What the student looks at: usually a picture of the instance."""
        return []

    def solve(self) -> Any:
        """One right answer, as the form would read it."""
        raise NotImplementedError

    @cached_property
    def answer(self) -> Any:
        return self.solve()

    def mistakes(self) -> Iterable[Mistake]:
        return []

    def nudge(self, given: Any) -> str:
        """What to say about a wrong answer that no misconception explains."""
        return self.hint()

    def hint(self) -> str:
        raise NotImplementedError

    def explain(self) -> list[Block]:
        """The working, for this instance."""
        raise NotImplementedError

    def judge(self, given: Any) -> Verdict:
        if self.form.same(given, self.answer):
            return correct()
        mistake = self.recognise(given)
        return wrong(self.nudge(given)) if mistake is None else mistake

    def recognise(self, given: Any) -> Verdict | None:
        """The verdict of the first misconception that would produce this answer."""
        for mistake in self.mistakes():
            if self.form.same(given, mistake.answer):
                return wrong(mistake.message, mistake.name)
        return None

    def short_of_right(self, given: Any, message: str, score: float = 0) -> Verdict:
        """A verdict that says what is wrong, and adds the misconception if one fits."""
        known = self.recognise(given)
        if known is None:
            return wrong(message, score=score)
        return wrong(f"{message} {known.message}", known.misconception, score=score)

    def examples(self) -> list[str]:
        """Answers in the right form that are not right."""
        return [example for example in self.form.examples if not self.is_right(example)]

    def is_right(self, typed: object) -> bool:
        try:
            return bool(self.judge(self.form.read(typed)))
        except Unreadable:
            return False

    def shape_and_example(self) -> str:
        for text in self.examples():
            typed = text if re.fullmatch(r"-?\d+", text) else f'"{text}"'
            return f"{self.form.shape}, such as `{typed}`"
        return self.form.shape

    def answer_format(self) -> str:
        return f"Answer with {self.shape_and_example()}."

    def plain_format(self) -> str:
        """The same for a field or for paper, where text needs no quotation marks."""
        return self.answer_format().replace('`"', "`").replace('"`', "`")

    def mark(self, given: Any) -> Verdict:
        """`judge`, but for anything that can be read. No mark is better than a traceback or a guess."""
        try:
            return self.judge(given)
        except Exception:
            return Verdict("unreadable", message=f"I cannot mark that. {self.answer_format()}")

    def read(self, typed: object) -> Any:
        """The answer as the form reads it, or else the verdict that says why there is none."""
        try:
            if isinstance(typed, Iterator):  # a form may need to go through it twice
                typed = items_of(typed)
            if is_blank(typed):
                return Verdict("unattempted", message=self.answer_format())
            return self.form.read(typed)
        except Unreadable as reason:
            return Verdict("unreadable", message=f"{reason} {self.answer_format()}")
        except Exception:  # an answer can be any object, and can fail in any way when looked at
            return Verdict("unreadable", message=f"I cannot read that. {self.answer_format()}")


def kind_named(name: str) -> type[Kind]:
    if name not in KINDS:
        near = get_close_matches(str(name), KINDS)
        guess = f" Did you mean {listed(map(quoted, near), 'or')}?" * bool(near)
        raise InputError(f"There is no kind {quoted(name)}.{guess} kinds() lists them.")
    return KINDS[name]


def build(kind: type[Kind], values: Mapping[str, Any], folder: Path = Path()) -> Kind:
    """A kind with its fields checked. Files that they name are looked for in `folder`."""
    try:
        return _adapter(kind.name).validate_python(values, context=folder)
    except ValidationError as error:
        raise InputError(complaint(error)) from None


def complaint(error: ValidationError) -> str:
    """The first fault that pydantic found, with the field that it is in."""
    fault = error.errors()[0]
    place = joined((part + 1 if isinstance(part, int) else part for part in fault["loc"]), " ")
    reason = fault["msg"].removeprefix("Value error, ")
    if fault["type"] in ("extra_forbidden", "unexpected_keyword_argument"):
        reason = "there is no such field"
    return (f"{place}: {reason}" if place else reason).rstrip(".") + "."


@cache
def _adapter(name: str) -> TypeAdapter[Kind]:
    return TypeAdapter(KINDS[name])


def pictures(blocks: Iterable[Block]) -> list[Figure]:
    return [block for block in blocks if isinstance(block, Figure)]
