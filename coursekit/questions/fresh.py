"""Fresh questions: draft at random, and keep the first that is worth asking."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import suppress
from itertools import islice
from typing import NamedTuple

from coursekit.base.errors import InputError
from coursekit.base.seeded import SeededRandom
from coursekit.base.wording import joined, listed, quoted
from coursekit.questions.building import build
from coursekit.questions.kind import AnyKind, Fields, kind_named
from coursekit.questions.recipe import Recipe, Sampler, recipe_for, recipe_named
from coursekit.questions.subjects import DIFFICULTIES as DIFFICULTIES
from coursekit.questions.subjects import Likeness, subject_named

_MOST_DRAFTS = 1_500
_ENOUGH_MATCHES = 60  # a requirement may rule out a flawless instance, so settle for the best
_TRIES_FOR_A_NEW_ONE = 12


class Fresh(NamedTuple):
    kind: AnyKind
    fields: Fields


class Request(NamedTuple):
    """Everything but the seed that decides a fresh question. `options` include requirements."""

    name: str
    difficulty: str
    options: Mapping[str, object]

    def make(self, seed: int | str, recipe: Recipe | None = None) -> Fresh:
        """The question for this seed: by the kind's own recipe, unless another is given."""
        drafting = Drafting(self, recipe or recipe_named(self.name), seed)
        return drafting.first_flawless() or drafting.least_flawed()

    def call(self, seed: int | str) -> str:
        """The line of Python that asks for this question."""
        arguments = {"seed": seed, "difficulty": self.difficulty, **self.options}
        written = joined(f"{name}={value!r}" for name, value in arguments.items())
        return f"ask({self.name!r}, {written})".replace("'", '"')

    def changed(self, difficulty: str | None = None, **options: object) -> "Request":
        kept = dict(self.options)
        if difficulty and isinstance(like := kept.get("like"), Mapping):
            kept["like"] = without_size(like)
        return self._replace(difficulty=difficulty or self.difficulty, options=kept | options)


class Drafting:
    """The search for an instance that meets a request."""

    def __init__(self, request: Request, recipe: Recipe, seed: int | str) -> None:
        self._request, self._recipe, self._seed = request, recipe, seed
        self._kind, self._level = kind_named(request.name), level_named(request.difficulty)
        self.key, *others = self._kind.field_names()
        known = [*recipe.traits, *others, "like"]
        if unknown := [name for name in request.options if name not in known]:
            raise InputError(
                f"The kind {request.name} has no option {unknown[0]}. "
                f"Its options are: {listed(known)}."
            )
        options = request.options.items()
        self._wanted = {name: value for name, value in options if name in recipe.traits}
        self._fixed = {name: value for name, value in options if name not in recipe.traits}
        self._like = self._fixed.pop("like", None)
        self.has_requirements = bool(self._wanted.keys() - set(recipe.kept))
        self._is_narrow = self.has_requirements or bool(self._like)

    def first_flawless(self) -> Fresh | None:
        """A short cut to what `least_flawed` would find. It builds only the promising drafts."""
        if self._recipe.is_promising is None or self._is_narrow:
            return None
        sampler = self.sampler()
        for fields in self._drafts(sampler):
            fresh = self._recipe.is_promising(fields, sampler) and self.built(fields)
            if fresh and not any(self.flaws(fresh.kind, sampler)):
                return fresh
        return None

    def least_flawed(self) -> Fresh:
        sampler = self.sampler()
        matches_left = _ENOUGH_MATCHES if self._is_narrow else _MOST_DRAFTS
        best, fewest_flaws, refusal = None, _MOST_DRAFTS, None
        for fields in self._drafts(sampler):
            try:
                question = build(self._kind, fields)
            except InputError as error:
                refusal = error
                continue
            if not self._is_as_wanted(question):
                continue
            flaw_count = len(list(islice(self.flaws(question, sampler), fewest_flaws)))
            if flaw_count < fewest_flaws:
                best, fewest_flaws = Fresh(question, fields), flaw_count
            matches_left -= 1
            if flaw_count == 0 or matches_left == 0:
                break
        if best is None:
            raise self._none_found(None if self._wanted else refusal)
        return best

    def sampler(self) -> Sampler:
        random = SeededRandom(f"{self._request.name} {self._level} {self._seed}")
        return Sampler(random, self._level, self._wanted)

    def draft(self, sampler: Sampler) -> Fields:
        fields = self._recipe.draft(sampler) | self._fixed
        return fields | {self.key: draft_like(self._like, sampler)} if self._like else fields

    def _drafts(self, sampler: Sampler) -> Iterator[Fields]:
        return (self.draft(sampler) for _ in range(_MOST_DRAFTS))

    def built(self, fields: Fields) -> Fresh | None:
        """None unless these fields make a question that meets the request."""
        with suppress(InputError):
            if self._is_as_wanted(question := build(self._kind, fields)):
                return Fresh(question, fields)
        return None

    def _is_as_wanted(self, question: AnyKind) -> bool:
        traits = self._recipe.traits
        return all(traits[name](question) == value for name, value in self._wanted.items())

    def flaws(self, question: AnyKind, sampler: Sampler) -> Iterator[str]:
        """Why this would be a poor question: it is dull, or a mistake gets it right anyway."""
        if not self._recipe.is_worth_asking(question, sampler):
            yield "not worth asking"
        for name, answer, _ in question.mistakes_to_expose():
            if name not in self._recipe.need_not_expose[self._level] and question.accepts(answer):
                yield name

    def _none_found(self, refusal: InputError | None) -> InputError:
        name, difficulty, options = self._request
        asked = joined(f"{option}={value!r}" for option, value in options.items())
        reason = f" The last that I tried was refused: {refusal}" if refusal else ""
        return InputError(
            f"I found no {difficulty} {name} question{asked and ' with '}{asked}.{reason}"
            + (" Ask for less, or try another difficulty." if asked else "")
        )


def make_each(
    requests: Sequence[Request],
    seed: int | str,
    taken: set[str],
    recipe_of: Callable[[str], Recipe] = recipe_named,
) -> list[Fresh]:
    """A question for each request, and none that is `taken` if the kind has enough. They join it."""
    made = []
    for place, request in enumerate(requests):
        recipe = recipe_of(request.name)
        for again in range(_TRIES_FOR_A_NEW_ONE):
            fresh = request.make(f"{seed} {place} {again}" if place or again else seed, recipe)
            identity = f"{request.name} {recipe.identity(fresh.fields)}"
            if identity not in taken:
                break
        taken.add(identity)
        made.append(fresh)
    return made


def request_like(question: AnyKind) -> Request:
    """What to ask for to get another question like this one."""
    found, options = recipe_named(question.name), {}
    for name in found.kept:
        if name in found.traits:
            options[name] = found.traits[name](question)
        elif name in question.setting_fields and not question.stored:
            continue  # it is added below, if it is not the default
        elif name in question.field_names() and getattr(question, name) is not None:
            options[name] = getattr(question, name)
    for name in found.kept_if_chosen:
        if getattr(question, name) != getattr(type(question), name):
            options[name] = getattr(question, name)
    options |= question.settings()
    if question.suits_its_recipe():
        return Request(question.name, DIFFICULTIES[found.level_of(question.instance)], options)
    if not can_be_varied(question):
        raise InputError(
            "There is no fresh question like this one: its instance is your own. "
            "Give its class a static method fresh(random, difficulty)."
        )
    return Request(question.name, "medium", options | {"like": question.likeness()})


def can_be_varied(question: AnyKind) -> bool:
    """A function, or a table by state, that came with the instance would not fit another."""
    if recipe_for(question.name) is None:
        return False
    is_tied = any(callable(v) or isinstance(v, Mapping) for v in question.settings().values())
    return not is_tied and (question.suits_its_recipe() or question.likeness() is not None)


def draft_like(like: object, sampler: Sampler) -> object:
    """An instance as a sheet would write it. `like` is a likeness, or just the name of a class."""
    like = dict(like) if isinstance(like, Mapping) else {"class": like}
    subject = subject_named(like.get("class"))
    if subject.draft is None:
        raise InputError(f"I cannot make a fresh {like['class']}.")
    return subject.draft(sampler, like)


def without_size(like: Mapping[str, object]) -> Likeness:
    """So that a difficulty decides it."""
    return {name: value for name, value in like.items() if name != "size"}


def level_named(difficulty: str) -> int:
    if difficulty not in DIFFICULTIES:
        choices = listed(map(quoted, DIFFICULTIES), "or")
        raise InputError(f"difficulty is {quoted(difficulty)}, but must be {choices}.")
    return DIFFICULTIES.index(difficulty)
