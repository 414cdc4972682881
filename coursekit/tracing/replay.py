"""A run of the library's, done again by the textbook's listing, so that its lines can be stepped."""

from collections.abc import Sequence
from dataclasses import replace

from coursekit.adversarial.events import Left
from coursekit.adversarial.game import has_chance_nodes
from coursekit.adversarial.monte_carlo.playouts import plays_move_by_move
from coursekit.adversarial.monte_carlo.run import MctsRun
from coursekit.adversarial.run import GameRun
from coursekit.base import limits
from coursekit.base.errors import InputError
from coursekit.search.problem import starts_of
from coursekit.search.run import Run
from coursekit.tracing.guard import Budget
from coursekit.tracing.listings import has_listing, listing
from coursekit.tracing.notes import GoalTest, LeafRead
from coursekit.tracing.stand_ins import StandIn
from coursekit.tracing.watched import Watched
from coursekit.tracing.watching import watch_within

_LINES_FOR_EACH_STEP = 40  # the subject's own lines count too


def has_code(run: object) -> bool:
    """Whether its algorithm has a listing that can take the same steps."""
    if isinstance(run, MctsRun):
        return plays_move_by_move(run.game)
    if _has_several_starts(run):
        return False
    return isinstance(run, Run | GameRun) and bool(run.events) and has_listing(run.listing)


def _has_several_starts(run: object) -> bool:
    return isinstance(run, Run) and len(starts_of(run.problem)) > 1


def by_its_listing(run: object) -> Watched:
    if isinstance(run, Watched):
        return run
    if isinstance(run, MctsRun):
        return _mcts_by_its_listing(run)
    if _has_several_starts(run):
        raise InputError(
            "This problem has several start states, and the listing begins from one. "
            "You can step through the search without its code."
        )
    if not (isinstance(run, Run | GameRun) and has_code(run)):
        raise InputError(
            "There is no listing of this algorithm, or of this variant of it, to step through."
        )
    if isinstance(run, GameRun):
        seen = _watched(run.listing, run.game)
        done = [note.state for note in seen.notes if isinstance(note, LeafRead)]
        wanted = [e.state for e in run.events if isinstance(e, Left) and e.source == "leaf"]
        is_alike = _begin_alike(done, wanted) and _agree(seen, len(seen.leaves), len(run.leaves))
        if run.view.chances:
            is_alike = is_alike and _has_even_chances(run)
            seen = replace(seen, has_chance=True)
    else:
        seen = _watched(run.listing, StandIn(run.problem, heuristic=run.heuristic))
        done = [note.state for note in seen.notes if isinstance(note, GoalTest)]
        is_alike = _begin_alike(done, run.order) and _agree(seen, seen.result, run.path)
        seen = replace(seen, subject=run.problem)
    if not is_alike or (seen.error and not seen.ending.was_stopped):
        raise InputError(
            "The listing has no options, and it would take other steps than this run did. "
            "To step through the code, run the algorithm without its options."
        )
    return seen


def _has_even_chances(run: GameRun) -> bool:
    view = run.view
    nodes = (node for node in set(run.nodes_left) if view.moves(node) and view.is_chance(node))
    is_even = all(len(set(view.probabilities(node))) == 1 for node in nodes)
    return is_even and not has_chance_nodes(run.game)


def _mcts_by_its_listing(run: MctsRun) -> Watched:
    if not has_code(run):
        raise InputError(
            "This game has a quick playout of its own, so the listing would make other random "
            "choices than this run did. Step through the code on a game such as Nim or tic-tac-toe."
        )
    return _watched("mcts", run.game, run.simulations, run.seed, run.exploration)


def _watched(name: str, subject: object, *arguments: object) -> Watched:
    budget = Budget(*limits.WATCHED_CALL)._replace(lines=limits.STEPS_KEPT * _LINES_FOR_EACH_STEP)
    seen = watch_within(budget, listing(name), subject, arguments)
    # A long run is not wrong: it is cut short because its later steps would not be kept.
    return replace(seen, is_whole=False, is_cut_short=True) if seen.ending.was_stopped else seen


def _begin_alike(one: Sequence[object], other: Sequence[object]) -> bool:
    return all(a == b for a, b in zip(one, other, strict=False))


def _agree(seen: Watched, its: object, ours: object) -> bool:
    return seen.is_cut_short or its == ours
