"""A sentence or two on what a search has just done, and why."""

from collections.abc import Hashable, Sequence
from fractions import Fraction
from math import lcm

from coursekit.adversarial.calls import Moment
from coursekit.adversarial.events import Changed, Cutoff, Entered, Left
from coursekit.adversarial.game import Game
from coursekit.adversarial.knowledge import show_range
from coursekit.adversarial.run import GameRun
from coursekit.base.arithmetic import is_less
from coursekit.base.wording import (
    counted,
    joined,
    listed,
    number,
    rounded_number,
    sentences,
    short_number,
)
from coursekit.figures.search_moments import SearchMoment
from coursekit.search.events import Discovered, Updated
from coursekit.search.problem import Move, State, starts_of
from coursekit.search.run import Run
from coursekit.search.snapshot import Snapshot
from coursekit.search.visits import Link, Pass, Visit

_MOST_STARTS = 4
_MOST_DISCOVERIES = 6
_MOST_SKIPPED = 3
_MOST_TERMS = 6
_LONGEST_PATH_NAME = 24


def players(game: object) -> tuple[str, str]:
    """Name MAX and MIN as a game does."""
    return getattr(game, "player_names", ("MAX", "MIN"))


def mover(game: Game[State, object], state: State) -> str:
    """Name the player whose turn it is."""
    max_name, min_name = players(game)
    return max_name if game.max_to_move(state) else min_name


def cost_sum(event: Link) -> str:
    """g+h=f, in numbers."""
    g, h, f = map(rounded_number, (event.cost, event.estimate, event.cost + event.estimate))
    return f"{g}+{h}={f}"


def costs_of(run: Run[State, Move], link: Link) -> str:
    """What the search goes by; or, if it goes by no number, the cost so far."""
    if run.takes == "least h":
        return f"h {rounded_number(link.estimate)}"
    return cost_sum(link) if run.heuristic else rounded_number(link.cost)


def describe(run: Run[State, Move], now: Snapshot) -> str:
    """A heading for the picture of a search."""
    name = run.algorithm
    if run.bounds:
        name += f" with bound {rounded_number(run.pass_at(len(now.order)).bound)}"
    if not now.finished:
        return f"{name} at step {len(now.order):,} of {run.expanded:,}"
    if run.bounds:
        return f"{name}: {counted(len(run.moves), 'move') if run.found else 'no goal reached'}"
    return repr(run)


def search_step(run: Run[State, Move], moment: SearchMoment) -> str:
    """Why this state was taken; or, a moment later, what came of its moves."""
    step, present = moment.step, run.pass_at(moment.step)
    taken = present.taken_at(step)
    if taken is None:
        starts = listed(starts_of(run.problem)[:_MOST_STARTS])
        first_bound = f"The first bound is {number(present.bound)}." if run.bounds else ""
        at_once = "It is a goal, so stop." if present.generated_goal and not run.expanded else ""
        opening = "Start at" if run.bounds else "The frontier holds only the start:"
        return sentences(f"{opening} {starts}.", first_bound, at_once)
    if moment.has_results:
        return sentences(*_results(run, present, taken), _ending(run, present, step))
    begins = run.bounds and step == present.steps_before + 1
    return sentences(
        f"A pass begins with bound {rounded_number(present.bound)}." if begins else "",
        _choice(run, taken),
        "It is the goal, so stop." if run.takes_goal_at(step) else "",
    )


def _results(run: Run[State, Move], present: Pass, taken: Visit) -> list[str]:
    if taken.depth == run.strategy.depth:
        return [f"{taken.link.state} is at the depth limit, so it is not extended."]
    news = _news(run, present, taken.children) or ["it leads to nothing new"]
    return [f"Expand {name_of(run, taken)}: {joined(news, '; ')}.", _losses(run, present, taken)]


def _news(run: Run[State, Move], present: Pass, children: list[Visit]) -> list[str]:
    over = [visit for visit in children if present.is_over(visit)]
    links = [visit.link for visit in children if visit not in over]
    news = []
    if new := [link.state for link in links if run.bounds or isinstance(link, Discovered)]:
        within = f"{_some(new)} {'is' if len(new) == 1 else 'are'} within the bound"
        joins = f"{_some(new)} {'joins' if len(new) == 1 else 'join'} the frontier"
        news.append(within if run.bounds else joins)
    if over:
        states = [visit.link.state for visit in over]
        news.append(f"{_some(states)} {'is' if len(over) == 1 else 'are'} over the bound")
    for link in links:
        if not isinstance(link, Updated) or run.bounds:
            continue
        if not is_improvement(run, link):
            news.append(f"{link.state} is reached again, and this newer way replaces the older")
        else:
            drop = f"from {rounded_number(link.old_cost)} to {rounded_number(link.cost)}"
            reopened = ", so it is reopened" if link.reopened else ""
            news.append(f"the cost of {link.state} falls {drop}{reopened}")
    return news


def is_improvement(run: Run[State, Move], event: Updated) -> bool:
    """Whether a new way replaced the old for being cheaper, and not for being newer or by a tie."""
    return run.takes != "newest" and is_less(event.cost, event.old_cost)


def _losses(run: Run[State, Move], present: Pass, taken: Visit) -> str:
    """What a beam kept out of the frontier, after that step."""
    dropped = [name_of(run, visit) for visit in present.visits if visit.replaced == taken.taken]
    if not dropped or not run.strategy.width:
        return ""
    if run.strategy.descends:
        return f"Drop {_some(dropped)}: only the least h is kept, and only if it is lower."
    return f"Drop {_some(dropped)}: the beam keeps only the best {run.strategy.width} of a level."


def name_of(run: Run[State, Move], visit: Visit) -> str:
    """Its state; or, where the state alone would not tell which way is meant, its path."""
    is_ambiguous = run.holds_paths and not run.strategy.is_usual
    return path_name(visit.states()) if is_ambiguous else str(visit.link.state)


def path_name(states: Sequence[object]) -> str:
    """Such as S–A–B. One that would be too long is only its last state."""
    name = joined(states, "–")
    return name if len(name) <= _LONGEST_PATH_NAME else f"…{states[-1]}"


def _some(states: Sequence[object]) -> str:
    more = " and more" if len(states) > _MOST_DISCOVERIES else ""
    return f"{listed(states[:_MOST_DISCOVERIES])}{more}"


def _choice(run: Run[State, Move], taken: Visit) -> str:
    link, strategy = taken.link, run.strategy
    g, h, f = map(rounded_number, (link.cost, link.estimate, link.cost + link.estimate))
    if run.bounds:
        costs = f", whose f = {g} + {h} = {f}" if run.heuristic else ""
        return f"Go on depth first to {name_of(run, taken)}{costs}."
    among = "on its level" if strategy.width else "in the frontier"
    if strategy.backtracks or strategy.descends:
        among = "among the newest paths"
    reasons = {
        "oldest": "the oldest in the frontier",
        "newest": "the newest in the frontier",
        "least g": f"whose cost of {g} is the least in the frontier",
        "least h": f"whose h = {h} is the least {among}",
        "least f": f"whose f = {g} + {h} = {f} is the least in the frontier",
    }
    return f"Take {name_of(run, taken)}, {reasons[run.takes]}."


def _ending(run: Run[State, Move], present: Pass, step: int) -> str:
    if present.generated_goal and step == present.last_step:
        return f"{present.generated_goal.link.state} is a goal, so stop."
    if not present.fails_at(step):
        return ""
    over = [visit.measure for visit in present.visits if present.is_over(visit)]
    if not run.strategy.is_complete:
        return "The frontier is empty: this search has failed."
    if not over:
        return "The frontier is empty: no goal can be reached."
    least = f"The next bound is {rounded_number(min(over))}, the least that was over this one."
    return f"No state within the bound is left, so this pass fails. {least}"


def cutoff_reason(cut: Cutoff) -> str:
    count = len(cut.skipped)
    skipped = listed(cut.skipped) if count <= _MOST_SKIPPED else f"{count} more moves"
    if cut.reason == "win":
        return f"At {cut.state}: nothing beats a win, so skip {skipped}."
    alpha = f"α = {number(cut.alpha)} (from {_origin(cut.alpha_from)})"
    beta = f"β = {number(cut.beta)} (from {_origin(cut.beta_from)})"
    relation = ">" if cut.alpha > cut.beta else "="
    return f"At {cut.state}: {alpha} {relation} {beta}, so skip {skipped}."


def _origin(move: tuple[Hashable, Hashable] | None) -> str:
    return joined(move, "–") if move else "the start"


def average_working(run: GameRun, node: Hashable) -> str:
    """Write out a chance node's known value, such as 1/4 × 8 + 3/4 × 4 = 5."""
    result, _ = run.knowledge(node)
    moves = run.view.moves(node)
    if len(moves) > _MOST_TERMS:
        return short_number(result)
    values = [run.knowledge(child)[0] for _, child in moves]
    texts = [f"({short_number(value)})" if value < 0 else short_number(value) for value in values]
    chances = run.view.probabilities(node)
    terms = (f"{p} × {text}" for p, text in zip(probability_texts(chances), texts, strict=True))
    return f"{joined(terms, ' + ')} = {short_number(result)}"


def probability_texts(chances: Sequence[Fraction]) -> list[str]:
    """All as decimals if they are in tenths or hundredths, and else all as fractions."""
    common = lcm(*(chance.denominator for chance in chances))
    if common % 5 == 0 and 1000 % common == 0:
        return list(map(number, chances))
    return [str(chance) if common < 1000 else f"{float(chance):.3g}" for chance in chances]


def game_step(run: GameRun, now: Moment) -> str:
    match now.event:
        case Entered(state, _, depth) if run.view.is_chance(run.view.node(state, depth)):
            return f"Enter {state}, where chance moves."
        case Entered(state, alpha=alpha, beta=beta):
            window = (
                f", with α = {short_number(alpha)} and β = {short_number(beta)}"
                if run.has_windows
                else ""
            )
            return f"Enter {state}, where {mover(run.game, state)} moves{window}."
        case Changed(state, child, value, alpha, beta):
            change = f"{child} gives {state} the value {short_number(value)}"
            best = f"the best for {mover(run.game, state)} so far"
            if not run.has_windows:
                return f"{change}, {best}."
            if run.game.max_to_move(state):
                return f"{change}, {best}; α is {short_number(alpha)}."
            return f"{change}, {best}; β is {short_number(beta)}."
        case Cutoff():
            return cutoff_reason(now.event)
        case Left(state, value, depth, "leaf") if run.view.is_estimated(
            run.view.node(state, depth)
        ):
            return f"{state} is at the depth limit, so take its estimate: {short_number(value)}."
        case Left(state, value, source="leaf"):
            return f"Read the leaf {state}: {short_number(value)}."
        case Left(state, value, source="table"):
            return f"{state} has been searched before, and the table gives {short_number(value)}."
        case Left(state, value, depth) if run.view.is_chance(run.view.node(state, depth)):
            working = average_working(run, run.view.node(state, depth))
            return f"Leave {state}. Its value is the average over its moves: {working}."
        case Left(state, value, depth):
            low, high = now.known(state if run.view.depth is None else (state, depth))
            if low == high:
                return f"Leave {state}. Its value is {short_number(low)}."
            bound = f"That is only a bound: its value is {show_range((low, high))}."
            return f"Leave {state}, returning {short_number(value)}. {bound}"
    return "Nothing has been searched yet."
