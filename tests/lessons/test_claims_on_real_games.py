"""What real-games says."""

import random
from functools import cache

from lesson_text import defined_in, says
from topics.connectfour.test_misconceptions import counting, lines_of_grid

from coursekit import ConnectFour, GameTree, alphabeta, deepen, expectimax, minimax, play_match

LESSON = "real-games"
GAME = ConnectFour()


@cache
def o_wins_within(state, plies):
    if GAME.score(state) or plies == 0:
        return GAME.score(state) == -1
    rule = all if GAME.max_to_move(state) else any
    return rule(o_wins_within(child, plies - 1) for _, child in GAME.moves(state))


def test_each_depth_of_the_tree_with_static_values():
    text = "A(B=5(D=6(H=7,I=2),E=1(J=0,K=3)),C=3(F=4(L=4,M=6),G=5(N=8,P=1)))"
    says(LESSON, text, "now its value is 6, and that of B is 3")
    runs = [minimax(GameTree(text), depth=depth) for depth in (1, 2, 3)]
    assert [(run.moves[0], run.value) for run in runs] == [("B", 5), ("C", 4), ("C", 6)]
    assert minimax(GameTree(text)).values["B"] == 3


def test_the_lines_and_the_positions():
    says(
        LESSON,
        "the board has 69",
        "117,649 lines of play, but only 16,422",
        '`"1234"` and `"3214"`',
    )
    assert len(list(lines_of_grid(GAME.start.grid()))) == 69
    assert defined_in(LESSON)["open_threes"](ConnectFour("44553").start) == 0.02
    assert ConnectFour("1234") == ConnectFour("3214")
    level = {GAME.start}
    for _ in range(6):
        level = {child for state in level for _, child in GAME.moves(state)}
    assert (len(level), 7**6) == (16_422, 117_649)


def test_the_loss_that_is_pushed_over_the_horizon():
    says(LESSON, '"553564727644"', "six of the moves lose", "two threats, in columns 3 and 5")
    children = dict(GAME.moves(ConnectFour("553564727644").start))
    assert [move for move, child in children.items() if not o_wins_within(child, 3)] == [7]
    assert o_wins_within(children[7], 5)
    after_the_block = GAME.moves(ConnectFour("55356472764477").start)
    assert [move for move, child in after_the_block if not o_wins_within(child, 1)] == [6]
    threats = GAME.moves(ConnectFour("55356472764477651").start)
    assert [move for move, child in threats if GAME.score(child)] == [3, 5]


def test_what_deepening_and_move_order_cost():
    says(LESSON, "over twice as large", "goes up and down", "saves over a quarter")
    game = ConnectFour("4453")
    passes = [deepen(game, depth=depth) for depth in range(1, 6)]
    assert all(passes[n + 1].calls > 2 * passes[n].calls for n in range(4))
    assert [run.value > 0 for run in passes] == [True, False, True, False, True]
    order = defined_in(LESSON)["middle_first"]
    options = {}, {"order": order}, {"order": order, "transpositions": True}
    runs = [minimax(game, depth=5), *(alphabeta(game, depth=5, **given) for given in options)]
    assert len({run.value for run in runs}) == 1
    shares = [round(runs[n + 1].calls / runs[n].calls, 1) for n in range(3)]
    assert shares == [0.5, 0.5, 0.7]


def test_open_lines_outscore_a_blind_search_that_is_twice_as_deep():
    says(LESSON, "enough to outscore rung 3 with half the depth")
    names = defined_in(LESSON)
    names.update(random=random, deepen=deepen, ConnectFour=ConnectFour)
    blind = names["searcher"](4, lambda state: 0, "blind")
    match = play_match(GAME, names["searcher"](2, counting(0.01)), blind, games=10)
    assert match.scores["blind"].share > 0.5


def test_a_game_made_from_a_state_knows_moves_that_lead_there():
    for seed in range(30):
        state, chosen = GAME.start, random.Random(seed)
        while moves := list(GAME.moves(state)):
            _, state = chosen.choice(moves)
            assert ConnectFour(ConnectFour(state).played).start == state


def test_the_sizes_of_the_values_matter_only_to_expectimax():
    says(LESSON, "C's average falls to 4.5", "0.9 × 2 + 0.1 × 10 = 2.8")
    trees = [GameTree(f"A(B(D=4,E=6),C(F=2,G={best}))") for best in (10, 7)]
    assert [minimax(tree).moves[0] for tree in trees] == ["B", "B"]
    assert [expectimax(tree).values["C"] for tree in trees] == [6, 4.5]
    assert float(expectimax(trees[0], probabilities={"C": [0.9, 0.1]}).values["C"]) == 2.8


def test_a_limit_on_the_sum_lets_max_n_prune():
    says(LESSON, "gives the second player 5 or more gives the first at most 5", "might be (8, 8)")

    def root(unread):
        rows = [(6, 3), (9, 1)], [(2, 5), unread]
        return max(max(row, key=lambda pair: pair[1]) for row in rows)

    assert {root((a, b)) for a in range(11) for b in range(11 - a)} == {(6, 3)}
    assert root((8, 8)) == (8, 8)
