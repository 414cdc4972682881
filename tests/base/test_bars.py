from functools import partial

import pytest
import tqdm

from coursekit import (
    LimitError,
    Nim,
    TilePuzzle,
    alphabeta,
    astar,
    bfs,
    dfs,
    iddfs,
    minimax,
    proof_tree,
    watch,
)
from coursekit.base import bars

HARD = TilePuzzle("867/254/3_1")


@pytest.fixture
def lines(monkeypatch):
    """Every line that bars show, with no delay."""
    shown, real = [], tqdm.tqdm
    monkeypatch.delenv("TQDM_DISABLE")
    monkeypatch.setattr(bars, "_show_line", shown.append)
    monkeypatch.setattr(
        tqdm, "tqdm", lambda **options: real(**options | {"delay": 0, "mininterval": 0})
    )
    return shown


@pytest.mark.parametrize(
    ("search", "advice"),
    [
        (partial(alphabeta, Nim((3, 5, 7))), "Use transpositions=True, or depth="),
        (partial(minimax, Nim((3, 5, 7))), "Use alphabeta, transpositions=True, or depth="),
        (partial(minimax, Nim((9, 9, 9, 9)), transpositions=True), "Use alphabeta, or depth="),
        (partial(bfs, HARD), "Use solve(puzzle)"),
        (partial(dfs, TilePuzzle("213/456/78_")), "Use solve(puzzle)"),
        (partial(iddfs, HARD), "Use solve(puzzle)"),
        (partial(astar, HARD, heuristic="misplaced"), "Use solve(puzzle)"),
        (partial(bfs, HARD, search="tree"), "Use graph search"),
    ],
)
def test_a_long_search_shows_its_count_and_what_would_be_quick(lines, search, advice):
    with pytest.raises(LimitError, match="limit of 45,000") as refusal:
        search(limit=45_000)
    assert advice in str(refusal.value)
    assert any("40,0" in line and advice in line for line in lines)
    assert lines[-1] == ""


def test_the_line_goes_when_the_search_ends_and_a_short_one_has_none(lines):
    bfs(TilePuzzle("543/_21"))
    assert lines == []
    assert bfs(HARD).cost == 31
    assert lines[-2].startswith("BFS: 180,")
    assert lines[-1] == ""


def test_a_long_proof_shows_its_count(lines, monkeypatch):
    monkeypatch.setattr(bars, "_WORK_BETWEEN_REPORTS", 10)
    assert proof_tree(Nim((3, 5, 7)), bound=1).size > 1
    assert any("states. Too slow? Start later in the game" in line for line in lines)
    assert lines[-1] == ""


def test_a_long_watch_shows_its_count_apart_from_what_the_function_prints(lines, monkeypatch):
    monkeypatch.setattr("coursekit.tracing.guard._UNMEASURED", 0)

    def count(top):
        print("counting")
        return sum(number for number in range(top))

    seen = watch(count, 10_000)
    assert (seen.result, seen.printed) == (49_995_000, "counting\n")
    assert "lines. Too slow? Watch a smaller instance." in lines[-2]
    assert lines[-1] == ""
