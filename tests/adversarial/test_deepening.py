import random
from functools import cache

import pytest

from coursekit import (
    ConnectFour,
    Entered,
    GameTree,
    InputError,
    LimitError,
    Nim,
    TicTacToe,
    alphabeta,
    deepen,
    draw,
    play,
    play_match,
)


def value_by_hand(game, state, depth):
    moves = list(game.moves(state))
    if not moves or depth == 0:
        return game.evaluate(state) if moves else game.score(state)
    choose = max if game.max_to_move(state) else min
    return choose(value_by_hand(game, child, depth - 1) for _, child in moves)


@pytest.mark.parametrize("seed", range(30))
def test_it_agrees_with_plain_minimax_to_that_depth(seed):
    chance, game = random.Random(seed), ConnectFour(rows=4, columns=5)
    for _ in range(chance.randrange(14)):
        going_on = [move for move, child in game.moves(game.start) if any(game.moves(child))]
        game = ConnectFour(f"{game.played}{chance.choice(going_on)}", rows=4, columns=5)
    depth = 1 + seed % 5
    run = deepen(game, depth=depth)
    child = dict(game.moves(game.start))[run.move]
    assert run.depth == depth
    assert (
        run.value == value_by_hand(game, game.start, depth) == value_by_hand(game, child, depth - 1)
    )


def test_out_of_time_it_gives_the_deepest_search_that_it_finished(monkeypatch):
    ticks = iter(range(10**6))
    monkeypatch.setattr("coursekit.adversarial.deepening.monotonic", lambda: next(ticks))
    game = ConnectFour("44")
    run = deepen(game, seconds=100)
    assert 1 < run.depth < 5
    assert run.value == value_by_hand(game, game.start, run.depth)
    assert deepen(game, seconds=0.001).depth == 1


def test_it_stops_once_the_game_is_solved_and_can_be_drawn():
    run = deepen(TicTacToe("xo./.x./..o"), evaluate=lambda state: 0, seconds=10**6)
    assert (run.value, run.depth) == (1, 3)
    assert draw(run).text
    assert deepen(GameTree("A(B=4(1,2),C=3(8,9))")).move == "C"


def test_an_estimate_as_good_as_a_win_does_not_end_the_search():
    run = deepen(GameTree("A(B=9(1,2),C=3(8,9))"), seconds=10**6)
    assert (run.move, run.value, run.depth) == ("C", 8, 2)


def test_an_estimate_that_can_outrank_a_win_is_pointed_out():
    with pytest.warns(UserWarning, match="outrank a win"):
        deepen(ConnectFour(), evaluate=lambda state: 5, depth=1)


@pytest.mark.parametrize(
    ("game", "options", "complaint"),
    [
        (TicTacToe(), {}, "Give evaluate="),
        (ConnectFour(), {"seconds": 0}, "seconds is 0"),
        (ConnectFour(), {"depth": 0}, "depth is 0"),
        (ConnectFour("1212121"), {}, "The game is over"),
        (GameTree("max(chance(1,2),3)"), {"evaluate": len}, "expectimax"),
    ],
)
def test_bad_input_is_named(game, options, complaint):
    with pytest.raises(InputError, match=complaint):
        deepen(game, **options)


@cache
def outcome(state):
    """The score, and the moves left if the winner hurries and the loser delays."""
    results = [outcome(child) for _, child in TicTacToe.moves(state)]
    if not results:
        return TicTacToe.score(state), 0
    sign = 1 if TicTacToe.max_to_move(state) else -1
    score, length = max(results, key=lambda r: (sign * r[0], -sign * r[0] * r[1]))
    return score, length + 1


def decided_positions():
    states = [TicTacToe().start]
    for state in states:
        states += [
            child
            for _, child in TicTacToe.moves(state)
            if child not in states and state.count(".") > 5
        ]
    return [state for state in states if outcome(state)[0]][::6]


def test_the_computer_wins_as_soon_and_loses_as_late_as_it_can():
    for state in decided_positions():
        panel = play(TicTacToe(state), you="o" if TicTacToe.max_to_move(state) else "x")
        score, length = outcome(state)
        assert outcome(panel.history[-1]) == (score, length - 1), state


def test_so_does_the_perfect_player_of_a_match():
    # o is lost, and only c1 puts off the end.
    match = play_match(TicTacToe("xx./o../..."), "perfect", "random", games=20)
    assert {game.moves[0] for game in match.games if game.moved_first} == {"c1"}


class Race:
    """Too large to search. Each adds 1 to 9, and whoever reaches 3,000 first wins."""

    start = (2_000, 0, True)
    max_to_move = staticmethod(lambda state: state[2])
    score = staticmethod(lambda state: -1 if state[2] else 1)

    def moves(self, state):
        mine, theirs, is_max = state
        return (
            [] if theirs >= 3_000 else [(n, (theirs, mine + n, not is_max)) for n in range(1, 10)]
        )


def test_in_a_large_game_the_computer_searches_and_says_how():
    assert "simulations of MCTS" in str(play(Race(), you="MIN").nodes())
    assert "moves ahead" in str(play(ConnectFour(), you="o").nodes())
    assert "played" in str(play(Nim((40, 40, 40, 40)), you="Second").nodes())


def test_it_does_a_fraction_of_plain_alpha_betas_work_and_is_drawn_as_it_went():
    run = deepen(ConnectFour(), depth=6)
    assert run.calls < alphabeta(ConnectFour(), depth=6, transpositions=True).calls / 4
    entered = [e.move for e in run.events if isinstance(e, Entered) and e.depth == 1]
    assert entered == [move for move, _ in run.view.moves(run.view.root)][: len(entered)]


def test_its_limit_refuses_a_depth_but_only_ends_a_timed_search():
    with pytest.raises(
        LimitError, match=r"100 calls\. Use a smaller depth=; or pass a larger limit="
    ):
        deepen(ConnectFour(), depth=7, limit=100)
    assert 2 <= deepen(ConnectFour(), seconds=60, limit=100).depth < 7
