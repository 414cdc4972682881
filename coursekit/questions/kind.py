"""A kind of question. An object of a kind is that question about one instance."""

import re
import warnings
from collections.abc import Hashable, Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, fields, replace
from difflib import get_close_matches
from functools import cached_property
from pathlib import Path
from typing import (
    Any,
    ClassVar,
    Generic,
    NamedTuple,
    Self,
    TypeVar,
    cast,
    dataclass_transform,
    get_type_hints,
)

from pydantic import ConfigDict

from coursekit.base.catalogue import STORED_NAMES, USUAL_CLASSES, StoredName, is_ours
from coursekit.base.errors import InputError
from coursekit.base.plugins import load_for
from coursekit.base.wording import listed, quoted
from coursekit.figures.api import draw
from coursekit.figures.figure import Figure
from coursekit.questions.credit import Credit
from coursekit.questions.forms.base import Form, Unreadable, is_blank, items_of
from coursekit.questions.forms.boxes import Boxes
from coursekit.questions.forms.numbers import Whole
from coursekit.questions.own_kinds import forgive
from coursekit.questions.page import Block
from coursekit.questions.registry import Registry
from coursekit.questions.subjects import (
    Family,
    Likeness,
    Subject,
    family_of,
    likeness_of,
    start_alone,
    subject_for,
    subject_meant,
)
from coursekit.questions.verdict import Verdict, correct, wrong

Answer = TypeVar("Answer")
Fields = dict[str, Any]
"""A kind's fields as a sheet or a manifest writes them."""


class MarkerWarning(RuntimeWarning):
    """Reading or judging an answer raised an error. That is our fault, and the tests fail on it."""


class HowToType(str):
    """A convention about typing an answer. It is left out where the answer is made by pointing."""


class HowToWrite(str):
    """A convention about what to type in a field. Paper and course systems have ways of their own."""


class Definition(str):
    """A convention that says what a term means. A sheet with `definitions = false` leaves it out."""


class OnFigure(NamedTuple):
    """How an answer is written on its figure, on paper."""

    place: str
    """What it writes on, such as "nodes". Of the parts that share a figure, only one can."""
    advice: str
    filled: Figure
    without: Sequence[str] = ()
    """The conventions that then do not apply."""


class Mistake(NamedTuple, Generic[Answer]):
    """A misconception: its short name, the answer that it produces, and what to say about it."""

    name: str
    answer: Answer
    message: str


@dataclass_transform(eq_default=False)
class Kind(Generic[Answer]):
    """Words, solves and judges one kind of question.

    Subclass with `name=` to add a kind. Its fields are what a sheet gives; the first is the instance.
    Most kinds need only `prompt`, `solve`, `hint` and `explain`. Words that are the same for every
    instance go in `prompt_text`, `hint_text` and `convention_texts` instead of a method. A kind with
    partial credit adds `credit`, and one with several right answers overrides `judge`.
    """

    __pydantic_config__ = ConfigDict(extra="forbid", arbitrary_types_allowed=True)
    name: ClassVar[str]
    written: ClassVar[bool] = False
    """Whether the sheet writes the whole question, so that there is no instance to inherit."""
    needs_computer: ClassVar[bool] = False
    shows_instance: ClassVar[bool] = False
    """Whether what the student looks at is the plain picture of the instance."""
    rules: ClassVar[str] = ""
    """The puzzle's rules, for a question that has no words of its own to give them."""
    prompt_text: ClassVar[str]
    hint_text: ClassVar[str] = "Try it on a smaller case first."
    convention_texts: ClassVar[Sequence[str]] = ()
    wording_fields: ClassVar[Sequence[str]] = ()
    """Fields that change only how it is worded, and not what is asked."""
    setting_fields: ClassVar[Sequence[str]] = ()
    """Fields that say how to go about it, whatever the instance. A fresh question keeps them."""
    chosen_fields: ClassVar[Sequence[str]] = ()
    """Fields that point into the instance, and that it chooses for itself if they are left out."""
    family: ClassVar[Family | None] = None
    """A generic kind takes any "problem", or any "game"."""
    usual_class: ClassVar[str] = ""
    """Of an instance that does not name its own."""
    instance_key: ClassVar[str] = ""
    """What files call the instance, if not by its field's name."""
    stored: ClassVar[StoredName | None] = None

    def __init_subclass__(cls, name: str = "", on: type | None = None) -> None:
        """With `on`, it stands in for the generic kind of that name, on instances of that class."""
        super().__init_subclass__()
        dataclass(eq=False)(cls)
        if not is_ours(cls.__module__):
            forgive(cls)
        if name:
            cls.name, cls.usual_class = name, USUAL_CLASSES.get(name, cls.usual_class)
        if on and is_ours(on.__module__) and not is_ours(cls.__module__):
            raise InputError(f"{name} on {on.__name__} is taken. Give your kind a name of its own.")
        if on:
            _VERSIONS[name, on] = cls
        elif name in STORED_NAMES and not is_ours(cls.__module__):
            raise InputError(f"The name {quoted(name)} is taken by coursekit. Choose another.")
        elif name:
            _KINDS.add(name, cls, cls)
            with suppress(NameError):  # its class may be defined further down
                cls.own_subject()  # so that a sheet can name that class

    @classmethod
    def version_for(cls, instance: object) -> type["AnyKind"]:
        instance_type: type = type(instance)
        load_for(instance_type, "questions")
        versions = (_VERSIONS.get((cls.name, base)) for base in instance_type.__mro__)
        return next(filter(None, versions), cls)

    @classmethod
    def field_names(cls) -> list[str]:
        """As files have them."""
        names = [field.name for field in fields(cls)]  # type: ignore[arg-type]
        key = cls.stored.fields.split()[0] if cls.stored else cls.instance_key
        return [key, *names[1:]] if key else names

    @classmethod
    def own_subject(cls) -> Subject | None:
        """The problem or game that its first field is declared to be, if that is a bare class."""
        first = next(iter(fields(cls)), None)  # type: ignore[arg-type]
        if first is None or cls.written:
            return None
        declared = get_type_hints(cls)[first.name] if isinstance(first.type, str) else first.type
        return subject_for(declared) if isinstance(declared, type) and family_of(declared) else None

    @classmethod
    def heeds(cls, convention: str, value: object, options: Fields) -> bool:
        """Whether a sheet's convention bears on a part that has these options."""
        return convention in cls.field_names()

    @classmethod
    def with_files_inside(cls, fields: Fields, folder: Path) -> Fields:
        """The fields with the text of each file that they name, so that they stand alone."""
        for key in cls.field_names()[:1]:
            if subject := cls.subject_of_written(fields.get(key)):
                return fields | {key: subject.with_files_inside(fields[key], folder)}
        return fields

    @classmethod
    def subject_of_written(cls, written: object) -> Subject | None:
        return subject_meant(written, cls.usual_class, cls.family) or cls.own_subject()

    def values(self) -> dict[str, Any]:
        return {field.name: getattr(self, field.name) for field in fields(self)}  # type: ignore[arg-type]

    def settings(self) -> Fields:
        """Those of its `setting_fields` that are not as its name alone would have them."""
        usual = self.stored.options if self.stored else {}
        return {
            name: getattr(self, name)
            for name in self.setting_fields
            if getattr(self, name) != usual.get(name, getattr(type(self), name, ...))
        }

    def identity(self) -> list[object]:
        """What tells it from other questions of its kind. A new setting must not change that."""
        values = self.values()
        names = [name for name in values if name not in self.setting_fields]
        if self.stored:
            names = [names[0], *self.stored.fields.split()[1:]]
        return [values[name] for name in dict.fromkeys([*names, *self.settings()])]

    @property
    def instance(self) -> object:
        return None if self.written else next(iter(self.values().values()), None)

    def suits_its_recipe(self) -> bool:
        """Whether that drafts instances of this sort. If not, a fresh one is made by likeness."""
        usual = self.stored.usual_class if self.stored else self.usual_class
        return not self.family or type(self.instance).__name__ == usual

    def likeness(self) -> Likeness | None:
        """What a fresh instance must share with this one. None if there can be no such."""
        return likeness_of(self.instance)

    def guesses(self) -> Iterable[Answer]:
        """Answers that take no work. A quiz avoids an instance on which one is right."""
        return []

    @property
    def form(self) -> Form[Answer]:
        return cast(Form[Answer], Whole())

    def prompt(self) -> str:
        """The question, for when a sheet does not word it."""
        return self.prompt_text

    def conventions(self) -> list[str]:
        """Whatever the marking takes for granted."""
        return list(self.convention_texts)

    def givens(self) -> list[Block]:
        """What the student looks at."""
        return [start_alone(self.instance) or draw(self.instance)] if self.shows_instance else []

    def solve(self) -> Answer:
        """One right answer, as the form would read it."""
        raise NotImplementedError

    @cached_property
    def answer(self) -> Answer:
        return self.solve()

    def mistakes(self) -> Iterable[Mistake[Answer]]:
        """What each misconception would produce, the simplest slip first.

        Several may give one answer, and `recognise` names the first. So overlooking one step comes
        before misreading the whole question.
        """
        return []

    def mistakes_to_expose(self) -> Iterable[Mistake[Answer]]:
        """Those that might be right by luck, which on a fresh instance they must not be."""
        return self.mistakes()

    def nudge(self, given: Answer) -> str:
        """What to say about a wrong answer that no misconception explains."""
        return self.hint()

    def nudged_places(self, given: Answer) -> Iterable[Hashable]:
        """What the nudge names, to be marked on the picture."""
        return []

    def hint(self) -> str:
        return self.hint_text

    def explain(self) -> list[Block]:
        """The working, for this instance."""
        return []

    def credit(self, given: Answer) -> Credit | None:
        """Where a wrong answer goes wrong, and what it still earns. None if it is all or nothing."""
        return None

    def judge(self, given: Answer) -> Verdict:
        if self.form.same(given, self.answer):
            return correct()
        if credit := self.credit(given):
            return self.short_of_right(given, credit.message, credit.score).at(*credit.places)
        mistake = self.recognise(given)
        if mistake is not None:
            return mistake
        if near_miss := self.form.near_miss(given, self.answer):
            return wrong(near_miss)
        return wrong(self.nudge(given)).at(*self.nudged_places(given))

    def accepts(self, given: Answer) -> bool:
        """Whether `judge` would say correct, without working out what else it would say."""
        if type(self).judge is Kind.judge:
            return self.form.same(given, self.answer)
        return bool(self.judge(given))

    def recognise(self, given: Answer) -> Verdict | None:
        """The verdict of the first, and so the simplest, mistake that would produce this answer."""
        for mistake in self.mistakes():
            if self.form.same(given, mistake.answer):
                return wrong(mistake.message, mistake.name)
        return None

    def short_of_right(self, given: Answer, message: str, score: float = 0) -> Verdict:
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
            return self.accepts(self.form.read(typed))
        except Unreadable:
            return False

    def shape_and_example(self) -> str:
        examples = self.examples()
        if not examples:
            return self.form.shape
        typed = examples[0] if re.fullmatch(r"-?\d+", examples[0]) else f'"{examples[0]}"'
        return f"{self.form.shape}, such as `{typed}`"

    def answer_format(self) -> str:
        return f"Answer with {self.shape_and_example()}."

    def plain_format(self) -> str:
        """The same for a field or for paper, where text needs no quotation marks."""
        return self.answer_format().replace('`"', "`").replace('"`', "`")

    def boxes(self) -> Boxes | None:
        """Its answer as boxes for a course system to mark. Without them it cannot be exported."""
        return self.form.boxes(self.answer)

    def boxes_on_paper(self) -> Boxes | None:
        """Without them, a paper leaves room to write."""
        return self.boxes()

    def on_figure(self) -> OnFigure | None:
        return None

    def with_one_answer(self) -> Self | None:
        """Itself if no other answer is right, or itself with a convention that makes that so.

        Several boxes are marked each by itself, so only such a question can be exported.
        """
        return self if type(self).judge is Kind.judge else None

    def changed(self, **settings: Any) -> Self:
        other = replace(self, **settings)  # type: ignore[type-var]
        vars(other).update(name=self.name, stored=self.stored)
        return other

    def mark(self, given: Answer) -> Verdict:
        """`judge`, but it never raises. No mark is better than a traceback or a guess."""
        try:
            return self.judge(given)
        except Exception as error:
            return self._failed("mark", error)

    def read(self, typed: object) -> Answer | Verdict:
        """The answer as the form reads it, or else the verdict that says why there is none."""
        try:
            if isinstance(typed, Iterator):  # a form may need to go through it twice
                typed = items_of(typed)
            if is_blank(typed):
                return Verdict("unattempted", message=self.answer_format())
            return self.form.read(typed)
        except Unreadable as reason:
            return Verdict("unreadable", message=f"{reason} {self.answer_format()}")
        except Exception as error:
            return self._failed("read", error)

    def as_text(self, given: Answer) -> str:
        """The text form of an answer that has been read, as a file can hold it. It never raises."""
        try:
            return self.form.write(given).encode(errors="replace").decode()
        except Exception as error:
            self._failed("write", error)
            return ""

    def _failed(self, verb: str, error: Exception) -> Verdict:
        words = f"{type(self).__name__} failed to {verb} an answer: {error!r}"
        warnings.warn(words, MarkerWarning, stacklevel=1)
        return Verdict("unreadable", message=f"I cannot {verb} that. {self.answer_format()}")


AnyKind = Kind[Any]
"""A kind whose answers only pass through: from its own form, to its own judge."""


class _Kinds(Registry[type[AnyKind]]):
    def __getitem__(self, name: str) -> type[AnyKind]:
        if name in STORED_NAMES and name not in self.loaded:
            row = STORED_NAMES[name]
            details = {"__module__": __name__, "stored": row, "usual_class": row.usual_class}
            type(name, (self[row.kind],), details, name=name)  # which registers it
        return super().__getitem__(name)

    def __iter__(self) -> Iterator[str]:
        return iter(dict.fromkeys([*super().__iter__(), *STORED_NAMES]))


_KINDS = _Kinds("a kind")
_VERSIONS: dict[tuple[str, type], type[AnyKind]] = {}


def all_kinds() -> Mapping[str, type[AnyKind]]:
    return _KINDS


def kind_named(name: str) -> type[AnyKind]:
    if name not in all_kinds():
        near = get_close_matches(str(name), _KINDS)
        guess = f" Did you mean {listed(map(quoted, near), 'or')}?" if near else ""
        own = "If it is your own, name its file in the sheet's `uses`, or install its package."
        raise InputError(
            f"There is no kind {quoted(name)}.{guess or ' ' + own} kinds() lists them."
        )
    return _KINDS[name]
