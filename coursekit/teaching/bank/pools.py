"""A sheet's parts as pools of variants, in a form that is no one system's."""

import json
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import groupby
from typing import NamedTuple

from coursekit.base.wording import sentences
from coursekit.questions.building import build
from coursekit.questions.by_hand import Written
from coursekit.questions.forms.boxes import UNUSED
from coursekit.questions.kind import HowToType, HowToWrite, kind_named
from coursekit.questions.page import Aside, Block, Markdown
from coursekit.questions.part import Part
from coursekit.questions.several import members_of
from coursekit.teaching.bank.marking import NotFaithful, Scheme, scheme_for
from coursekit.teaching.quiz.layout import stem_words, without_own_labels, worth
from coursekit.teaching.quiz.papers import instances_for, is_shuffled
from coursekit.teaching.quiz.words import as_set, is_fresh

_TRIES_FOR_EACH, _SPARE_TRIES = 3, 20
_TRIES_FOR_THE_FIRST = 12


class Drawing(NamedTuple):
    secret: str
    seed: int | None
    difficulty: str | None


class Variant(NamedTuple):
    asked: list[Block]
    scheme: Scheme | None
    """None if a person marks it."""
    solution: list[Block]


@dataclass
class Pool:
    """A part; or one of its instances, if it has several."""

    name: str
    marks: float
    variants: list[Variant]
    is_fresh: bool
    why_not: str = ""
    """Why it has no variant."""

    @property
    def title(self) -> str:
        return f"Question {self.name} ({worth(self.marks)})"


def pools_of(parts: Sequence[Part], count: int, drawing: Drawing) -> Iterator[Pool]:
    for _, group in groupby(parts, lambda part: part.stem):
        yield from _pools_of_question(list(group), count, drawing)


def _pools_of_question(parts: list[Part], count: int, drawing: Drawing) -> Iterator[Pool]:
    """Its parts are drawn together, so that their instances are like the sheet's."""
    pools = {part.id: _empty_pools(part) for part in parts}
    seen: set[tuple[str, str]] = set()
    for turn in range(_TRIES_FOR_EACH * count + _SPARE_TRIES):
        wanting = [
            part for part in parts if any(_wants(p, part, turn, count) for p in pools[part.id])
        ]
        if not wanting:
            break
        drawn = instances_for(str(turn), drawing, parts if len(wanting) > 1 else wanting)
        for part in wanting:
            for pool, fields in zip(pools[part.id], drawn[part.id], strict=True):
                identity = pool.name, json.dumps(fields, sort_keys=True, default=repr)
                if len(pool.variants) < count and identity not in seen:
                    seen.add(identity)
                    _add(pool, as_set(part, build(kind_named(part.kind_name), fields)), part)
    for part in parts:
        yield from pools[part.id]


def _empty_pools(part: Part) -> list[Pool]:
    labels = [f" ({label})" for label in getattr(part.kind, "labels", [])] or [""]
    marks = round(part.terms.marks / len(labels), 4)
    return [Pool(part.id + label, marks, [], is_fresh(part)) for label in labels]


def _wants(pool: Pool, part: Part, turn: int, count: int) -> bool:
    if is_shuffled(part) and turn < count:
        return turn == 0 or bool(pool.variants)
    is_hopeless = turn >= _TRIES_FOR_THE_FIRST and not pool.variants
    return turn == 0 or (pool.is_fresh and len(pool.variants) < count and not is_hopeless)


def _add(pool: Pool, part: Part, on_the_sheet: Part) -> None:
    try:
        scheme = None if isinstance(part.kind, Written) else scheme_for(part.kind)
    except NotFaithful as reason:
        pool.why_not = str(reason)
        return
    if scheme:
        part = replace(part, kind=scheme.question)
    if len(members_of(on_the_sheet.kind)) > 1:  # the sheet's working may be about all of them
        part = replace(part, wording=part.wording._replace(explanation="", solution_figures=()))
    variant = Variant(_asked(part, scheme), scheme, part.solution().blocks)
    if _as_seen(variant) not in map(_as_seen, pool.variants):
        pool.variants.append(variant)


def _as_seen(variant: Variant) -> list[str]:
    """Two orders of a choice's options may happen to be the same."""
    fields = variant.scheme.fields if variant.scheme else []
    return [*map(str, variant.asked), *(option.text for each in fields for option in each.options)]


def _asked(part: Part, scheme: Scheme | None) -> list[Block]:
    is_lettered = part.id != part.stem.number
    rules = [rule for rule in part.conventions() if not isinstance(rule, HowToType | HowToWrite)]
    if scheme:
        rules.append(scheme.boxes.advice)
        if any(option.text == UNUSED for each in scheme.fields for option in each.options):
            rules.append(f"Choose {UNUSED} in each box that you do not need.")
    blocks = [
        *stem_words(part, with_prompt=not is_lettered),
        *(exhibit.figure() for exhibit in part.stem.figures),
        (Markdown(part.wording.prompt) or part.kind.prompt()) if is_lettered else "",
        *without_own_labels(part.kind, part.givens()),
        Aside(sentences(*rules)),
    ]
    return [block for block in blocks if block]
