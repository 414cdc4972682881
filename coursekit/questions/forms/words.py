"""Yes or no, one of a few words, lettered options, and names of nodes."""

import re
from collections.abc import Iterable, Mapping, Sequence
from string import ascii_uppercase
from typing import Any

from coursekit.questions.forms.base import Form, Unreadable, items_of, text_of
from coursekit.wording import listed, quoted


class Word(Form):
    """One of a few words. `synonyms` gives each the other ways to type it."""

    def __init__(self, synonyms: Mapping[str, Iterable[str]]) -> None:
        self.words = list(synonyms)
        self._meanings = {other: word for word in synonyms for other in [word, *synonyms[word]]}
        self.shape = listed((f'`"{word}"`' for word in synonyms), "or")

    def read(self, typed: object) -> Any:
        if getattr(typed, "dtype", None) == "bool" and getattr(typed, "ndim", None) == 0:
            typed = bool(typed)
        text = " ".join(text_of(typed).casefold().rstrip(".!").split())
        if text not in self._meanings:
            raise Unreadable(f"I do not know what {quoted(text)} means here.")
        return self._meanings[text]


class YesNo(Word):
    def __init__(self, yes: Iterable[str] = (), no: Iterable[str] = ()) -> None:
        super().__init__({"yes": ["y", "true", "t", *yes], "no": ["n", "false", "f", *no]})

    def read(self, typed: object) -> bool:
        return bool(super().read(typed) == "yes")

    def write(self, value: bool) -> str:
        return "yes" if value else "no"

    def plain(self, value: bool) -> bool:
        return value


class Names(Form):
    """Names from a known list, in order. Another case will do where it is unambiguous."""

    def __init__(
        self, known: Iterable[Any], shape: str, aliases: Mapping[str, Any] | None = None
    ) -> None:
        self.shape = shape
        self._known = list(known)
        self._exact = {text_of(str(n)): n for n in self._known} | dict(aliases or {})
        self.examples = ["X Y Z", "Z Y X"]

    def read(self, typed: object) -> Any:
        if not isinstance(typed, str):
            return [self.name(item) for item in items_of(typed)]
        if self._matches(text_of(typed)):
            return [self.name(typed)]
        if all(isinstance(name, tuple) for name in self._known):  # the squares of a grid
            pairs = re.findall(r"\([^()]*\)", text_of(typed)) or [typed]
            return [self.name(re.sub(r"\s*,\s*", ", ", pair)) for pair in pairs]
        found: list[Any] = []
        for piece in items_of(typed, r"(?:->|=>|[→>,;\n]|\band\b|\bthen\b)+"):
            found += self._names_in(piece, [r"\s+", "-", ""])
        return found

    def name(self, typed: object) -> Any:
        """The one name that a text stands for."""
        text = text_of(str(typed) if isinstance(typed, tuple | bytes) else typed)
        matches = self._matches(text)
        if len(matches) > 1:
            raise Unreadable(f"{quoted(text)} could be {listed(matches, 'or')}. Mind the case.")
        if not matches:
            raise Unreadable(f"{quoted(text)} is not one of {listed(self._known[:26], 'or')}.")
        return matches[0]

    def write(self, value: Iterable[Any]) -> str:
        names = [str(name) for name in value]
        return (", " if any(" " in name for name in names) else " ").join(names) or "none"

    def _matches(self, text: str) -> list[Any]:
        if text in self._exact:
            return [self._exact[text]]
        alike = (node for name, node in self._exact.items() if name.casefold() == text.casefold())
        return list(dict.fromkeys(alike))

    def _names_in(self, piece: str, splits: Sequence[str]) -> list[Any]:
        """The names in a piece of text, split more finely until its parts are known."""
        if self._matches(piece):
            return [self.name(piece)]
        if not splits[0]:
            letters = piece.strip("().")
            return [
                self.name(c) for c in (letters if all(map(self._matches, letters)) else [piece])
            ]
        parts = filter(None, re.split(splits[0], piece))
        return [name for part in parts for name in self._names_in(part, splits[1:])]


class NameSet(Names):
    can_be_empty = True

    def read(self, typed: object) -> frozenset[Any]:
        return frozenset(super().read(typed))

    def write(self, value: Iterable[Any]) -> str:
        return super().write(sorted(value, key=self._known.index))


class Letters(Names):
    """The letters of options or of proof steps."""

    def __init__(self, count: int, shape: str, example: str) -> None:
        super().__init__(ascii_uppercase[:count], shape)
        self.examples = [example]
