"""One sentence on what a search has just done, and why."""

from typing import Any

from coursekit.adversarial.calls import Moment
from coursekit.adversarial.events import Changed, Cutoff, Entered, Left
from coursekit.adversarial.knowledge import show_range
from coursekit.adversarial.run import GameRun
from coursekit.wording import joined, listed, number


def players(game: object) -> tuple[str, str]:
    """What a game calls MAX and MIN."""
    return getattr(game, "player_names", ("MAX", "MIN"))


def cutoff_reason(run: GameRun, cut: Cutoff) -> str:
    skipped = listed(cut.skipped) if len(cut.skipped) <= 3 else f"{len(cut.skipped)} more moves"
    if cut.reason == "win":
        return f"At {cut.state}: nothing beats a win, so skip {skipped}."
    alpha_from, beta_from = (
        joined(move or ["the start"], "–") for move in (cut.alpha_from, cut.beta_from)
    )
    return (
        f"At {cut.state}: α = {number(cut.alpha)} (from {alpha_from}) "
        f"{'>' if cut.alpha > cut.beta else '='} β = {number(cut.beta)} (from {beta_from}), "
        f"so skip {skipped}."
    )


def game_step(run: GameRun, now: Moment) -> str:
    windowed = run.algorithm == "alpha-beta"
    match now.event:
        case Entered(state, _, _, alpha, beta):
            window = f", with α = {number(alpha)} and β = {number(beta)}" * windowed
            return f"Enter {state}, where {_mover(run, state)} moves{window}."
        case Changed(state, child, value, alpha, beta):
            bound = (
                f"α is {number(alpha)}" if run.game.max_to_move(state) else f"β is {number(beta)}"
            )
            return (
                f"{child} gives {state} the value {number(value)}, the best for "
                f"{_mover(run, state)} so far{f'; {bound}' * windowed}."
            )
        case Cutoff():
            return cutoff_reason(run, now.event)
        case Left(state, value, _, "leaf"):
            return f"Read the leaf {state}: {number(value)}."
        case Left(state, value, _, "table"):
            return f"{state} has been searched before, and the table gives {number(value)}."
        case Left(state, value, depth):
            known = now.known(state if run._view.depth is None else (state, depth))
            if known[0] != known[1]:
                bound = f"That is only a bound: its value is {show_range(known)}."
                return f"Leave {state}, returning {number(value)}. {bound}"
            return f"Leave {state}. Its value is {number(known[0])}."
    return "Nothing has been searched yet."


def _mover(run: GameRun, state: Any) -> str:
    return players(run.game)[not run.game.max_to_move(state)]
