"""A mock exam as the progress file keeps it."""

from dataclasses import replace
from functools import cache
from typing import Literal

from pydantic import BaseModel

from coursekit.base.errors import InputError
from coursekit.questions.api import open_sheet
from coursekit.questions.building import build
from coursekit.questions.context import Record, Stem
from coursekit.questions.kind import Fields, kind_named
from coursekit.questions.part import Part
from coursekit.questions.written import Choice, Proof


class Item(BaseModel):
    """A question, and the part of a sheet that it comes from."""

    sheet: str
    title: str
    section: str
    part: str
    kind: str
    fields: Fields | None
    """A fresh instance, kept whole so that no change to a recipe can change it. None for a concept."""

    @property
    def topic(self) -> str:
        return f"{self.title}: {self.section}" if self.section else self.title


class Paper(BaseModel):
    format: Literal[1] = 1
    sitting: int
    """It counts a student's exams, so that each has drafts of its own."""
    seed: int
    items: list[Item]
    is_handed_in: bool = False

    def parts(self, record: Record) -> list[Part]:
        """Numbered from 1. Their work goes to this record, and not to their chapters'."""
        opened = cache(open_sheet)
        parts = []
        for place, item in enumerate(self.items, 1):
            number = str(place)
            if item.fields is None:
                part = self._concept(item, opened(item.sheet)[item.part], number)
            else:
                part = Part(number, build(kind_named(item.kind), item.fields), Stem(number))
            parts.append(replace(part, record=record))
        return parts

    def _concept(self, item: Item, source: object, number: str) -> Part:
        """With new letters, since the student may remember the chapter's."""
        kind = source.kind if isinstance(source, Part) else None
        if not (isinstance(source, Part) and isinstance(kind, Choice | Proof)):
            raise InputError(f"Question {item.part} of {item.title} has changed.")
        if kind.shuffle is not False:
            kind = replace(kind, shuffle=f"exam {self.seed} {number}")
        prompts = dict.fromkeys([source.stem.prompt, source.wording.prompt])
        stem = Stem(number, "\n\n".join(filter(None, prompts)), figures=source.stem.figures)
        return replace(source, id=number, kind=kind, stem=stem)
