"""Figures that a sheet asks for by name, beside those that its kinds draw."""

from collections.abc import Callable
from typing import Literal, Self

from pydantic import ConfigDict, ValidationError, ValidationInfo, model_validator

from coursekit.adversarial.algorithms import alphabeta, expectimax, minimax, negamax
from coursekit.adversarial.monte_carlo.search import mcts
from coursekit.base.errors import InputError
from coursekit.base.wording import listed
from coursekit.figures.api import draw, table
from coursekit.figures.figure import Figure, arrange
from coursekit.questions.building import complaint
from coursekit.questions.instances import Spec
from coursekit.questions.subjects import subjects
from coursekit.search.catalogue import SEARCHES
from coursekit.search.graph import explore, state_graph

_ALGORITHMS: dict[str, Callable[..., object]] = SEARCHES | {
    run.__name__: run
    for run in (explore, state_graph, minimax, negamax, alphabeta, expectimax, mcts)
}


class Exhibit(Spec):
    """One subject, under its topic's key; optionally a function to `run` on it; and how to show it."""

    model_config = ConfigDict(extra="allow")
    run: str | None = None
    run_options: dict[str, object] = {}
    show: Literal["figure", "table"] = "figure"
    options: dict[str, object] = {}
    caption: str = ""
    _subject: object = None

    @model_validator(mode="after")
    def _read_subject(self, info: ValidationInfo) -> Self:
        given = self.model_extra or {}
        known = {each.key: each for each in subjects().near(given)}
        if len(given) != 1 or given.keys() - known.keys():
            known = {each.key: each for each in subjects().values()}
        keys = listed(known, "or")
        if unknown := [key for key in given if key not in known]:
            raise InputError(f"there is no field {unknown[0]}. The subject goes under {keys}")
        if len(given) != 1:
            raise InputError(f"give exactly one of {keys}")
        if self.run is not None and self.run not in _ALGORITHMS:
            raise InputError(f"run must be {listed(_ALGORITHMS, 'or')}")
        (key,) = given
        try:
            self._subject = known[key].read(given[key], info.context)
        except ValidationError as error:
            raise InputError(complaint(error, key)) from None
        return self

    def figure(self) -> Figure:
        subject = self._subject
        if self.run:
            subject = _ALGORITHMS[self.run](subject, **self.run_options)
        show: Callable[..., Figure] = table if self.show == "table" else draw
        figure = show(subject, **self.options)
        return arrange([figure], [self.caption]) if self.caption else figure
