"""Fresh instances: draft at random, and keep the first that has a point.

A seed gives the same question everywhere, so a recipe uses only `Chance` and whole numbers, and
never depends on the order of a set.
"""

from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import islice
from typing import Any, NamedTuple, TypeVar

from coursekit.chance import Chance
from coursekit.errors import InputError
from coursekit.questions.kind import Kind, build, kind_named
from coursekit.wording import joined, listed, quoted

Item = TypeVar("Item")
Fields = dict[str, Any]

DIFFICULTIES = ("easy", "medium", "hard")
_MOST_DRAFTS = 1_500
_ENOUGH_MATCHES = 60  # a requirement may rule out a flawless instance, so settle for the best
# Options that describe the question and not its instance, so that another like it keeps them.
_KEPT = ("base", "children", "cutoff", "depth", "shortest", "total", "first", "scores_for")


@dataclass(frozen=True)
class Order:
    """What a recipe is asked for. `level` is 0, 1 or 2."""

    chance: Chance
    level: int
    wanted: Mapping[str, Any]

    def by_level(self, *three: Item) -> Item:
        return three[self.level]

    def pick(self, *three: Sequence[Item]) -> Item:
        return self.chance.choice(three[self.level])

    def one_in(self, odds: int) -> bool:
        return self.chance.between(1, odds) == 1


@dataclass(frozen=True)
class Recipe:
    draft: Callable[[Order], Fields]
    """A kind's fields as a sheet would write them."""
    traits: Mapping[str, Callable[[Any], object]] = field(default_factory=dict)
    """What a caller may require, and how to measure it on a question."""
    point: Callable[[Any, Order], object] = lambda kind, order: True
    """Whether the question is worth asking."""
    excused: Sequence[Collection[str]] = ((), (), ())
    """For each level, the misconceptions that an instance of that size need not expose."""
    level_of: Callable[[Any], int] = lambda instance: 1


RECIPES: dict[str, Recipe] = {}


def recipe(names: str, **details: Any) -> Callable[[Callable[[Order], Fields]], Any]:
    """Register a draft function for the kinds with these names."""

    def register(draft: Callable[[Order], Fields]) -> Callable[[Order], Fields]:
        RECIPES.update(dict.fromkeys(names.split(), Recipe(draft, **details)))
        return draft

    return register


class Fresh(NamedTuple):
    kind: Kind
    fields: Fields


class Request(NamedTuple):
    """Everything but the seed that decides a fresh question. `options` include requirements."""

    name: str
    difficulty: str
    options: Mapping[str, Any]

    def make(self, seed: int | str) -> Fresh:
        kind, found = kind_named(self.name), _recipe_named(self.name)
        level = level_named(self.difficulty)
        known = [*found.traits, *kind.field_names()[1:]]
        if unknown := [name for name in self.options if name not in known]:
            raise InputError(
                f"The kind {self.name} has no option {unknown[0]}. Its options are: {listed(known)}."
            )
        wanted = {name: value for name, value in self.options.items() if name in found.traits}
        order = Order(Chance(f"{self.name} {level} {seed}"), level, wanted)
        patience = _ENOUGH_MATCHES if wanted.keys() - set(_KEPT) else _MOST_DRAFTS
        best, fewest, refusal = None, _MOST_DRAFTS, ""
        for _ in range(_MOST_DRAFTS):
            fields = found.draft(order) | {n: v for n, v in self.options.items() if n not in wanted}
            try:
                question = build(kind, fields)
            except InputError as error:
                refusal = f" The last that I tried was refused: {error}" * (not wanted)
                continue
            if all(found.traits[name](question) == value for name, value in wanted.items()):
                count = len(list(islice(flaws(question, order), fewest)))
                if count < fewest:
                    best, fewest = Fresh(question, fields), count
                if not count or not (patience := patience - 1):
                    break
        if best is None:
            asked = joined(f"{name}={value!r}" for name, value in self.options.items())
            raise InputError(
                f"I found no {self.difficulty} {self.name} question with {asked}.{refusal} "
                "Ask for less, or try another difficulty."
            )
        return best

    def call(self, seed: int | str) -> str:
        """The line of Python that asks for this question."""
        arguments = {"seed": seed, "difficulty": self.difficulty, **self.options}
        written = joined(f"{name}={value!r}" for name, value in arguments.items())
        return f"ask({self.name!r}, {written})".replace("'", '"')

    def changed(self, difficulty: str | None = None, **options: Any) -> "Request":
        return Request(self.name, difficulty or self.difficulty, {**self.options, **options})


def make_each(requests: Sequence[Request], seed: int | str, taken: set[str]) -> list[Fresh]:
    """A question for each request, and none that is `taken` if the kind has enough. They join it."""
    made = []
    for place, request in enumerate(requests):
        for again in range(12):
            fresh = request.make(f"{seed} {place} {again}" if place or again else seed)
            # A shape and its transpose make the same question.
            plain = {n: sorted(v) if n == "shape" else v for n, v in fresh.fields.items()}
            if (identity := f"{request.name} {plain}") not in taken:
                break
        taken.add(identity)
        made.append(fresh)
    return made


def request_like(kind: Kind) -> Request:
    """What to ask for to get another question like this one."""
    found = _recipe_named(kind.name)
    options = {name: getattr(kind, name) for name in _KEPT if name in kind.field_names()}
    options |= {name: found.traits[name](kind) for name in _KEPT if name in found.traits}
    return Request(kind.name, DIFFICULTIES[found.level_of(kind.instance)], options)


def flaws(question: Kind, order: Order) -> Iterator[str]:
    """Why this would be a poor question: it has no point, or a mistake gets it right anyway."""
    found = RECIPES[question.name]
    if not found.point(question, order):
        yield "no point"
    for name, answer, _ in question.mistakes():
        if name not in found.excused[order.level] and question.judge(answer):
            yield name


def level_named(difficulty: str) -> int:
    if difficulty not in DIFFICULTIES:
        choices = listed(map(quoted, DIFFICULTIES), "or")
        raise InputError(f"difficulty is {quoted(difficulty)}, but must be {choices}.")
    return DIFFICULTIES.index(difficulty)


def _recipe_named(name: str) -> Recipe:
    if name not in RECIPES:
        raise InputError(f"There is no fresh {name} question: that kind has no instance to change.")
    return RECIPES[name]
