"""Manifests and quiz notebooks in earlier formats, as today's have them."""

from contextlib import suppress
from secrets import token_hex
from typing import Any

from coursekit.base.errors import InputError
from coursekit.questions.building import build
from coursekit.questions.fresh import DIFFICULTIES
from coursekit.questions.kind import Fields, kind_named
from coursekit.questions.recipe import Recipe, recipes

Json = dict[str, Any]


def new_secret() -> str:
    return token_hex(16)


def upgraded_manifest(data: Json) -> Json:
    """Format 1 recorded no words and no difficulty, and format 2 had no secret."""
    if data["format"] == 1:
        kinds = {column["id"]: column["kind"] for column in data["parts"]}
        for paper in data["papers"]:
            paper["instances"] = {
                part: _as_worded_then(kinds[part], instances)
                for part, instances in paper["instances"].items()
            }
        data |= {"format": 2, "difficulty": _difficulty_of(data["papers"], kinds)}
        data |= {"title_is_own": True, "is_selection": True}
    if data["format"] == 2:
        data |= {"format": 3, "secret": new_secret()}
    return data


def upgraded_part(part: Json) -> Json:
    """A notebook of format 1 prints each picture and option itself, above the answer's cell."""
    if "show_instance" in part:
        return part
    instances = _as_worded_then(part["kind"], part["instances"])
    return part | {"instances": instances, "show_instance": False}


def _as_worded_then(kind: str, instances: list[Fields]) -> list[Fields]:
    rows = {"names": "course"} if kind == "astar-table" else {}
    return [rows | fields for fields in instances]


def _difficulty_of(papers: list[Json], kinds: dict[str, str]) -> str | None:
    """The one that all the fresh instances have, as far as their sizes tell."""
    levels = set()
    for part, kind in kinds.items():
        first, last = (paper["instances"][part] for paper in (papers[0], papers[-1]))
        if first != last and kind in recipes() and recipes()[kind].level_of is not Recipe.level_of:
            with suppress(InputError):
                levels.add(recipes()[kind].level_of(build(kind_named(kind), first[0]).instance))
    return DIFFICULTIES[levels.pop()] if len(levels) == 1 else None
