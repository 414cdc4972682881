"""Hex and Monte Carlo tree search, beside OpenSpiel's."""

import math
import random
import sys

from benchmarks.timing import in_new_python, report, seconds
from coursekit import Hex, mcts
from coursekit.adversarial.matches.results import wilson_interval

# OpenSpiel's results run from −1 to 1, twice as far as ours, so this is our √2.
THEIR_EXPLORATION = 2 * math.sqrt(2)
_MEMORY = """
import time
from benchmarks.timing import peak_megabytes
from coursekit import Hex, mcts
started = time.process_time()
mcts(Hex(SIZE), simulations=1_000_000)
print(f"{time.process_time() - started:9.1f} s  {peak_megabytes()} MB")
"""


def run(options):
    check_rules()
    for size in 7, 11:
        for simulations in 1_000, 10_000:
            compare_speed(size, simulations)
    compare_strength(size=5, simulations=300, games=400)
    compare_strength(size=7, simulations=500, games=200)
    for size in 11, 19:
        used = in_new_python(_MEMORY.replace("SIZE", str(size)))
        report(f"mcts, {size}×{size}, at its limit", used)


def their_hex(size):
    import pyspiel

    return pyspiel.load_game("hex", {"board_size": size})


def their_moves(state):
    return {state.action_to_string(action): action for action in state.legal_actions()}


def compiled_bot(game, simulations, seed):
    """Plain UCT with one playout a leaf, like ours: it does not back up proven wins."""
    import pyspiel

    playouts = pyspiel.RandomRolloutEvaluator(1, seed)
    return pyspiel.MCTSBot(
        game, playouts, THEIR_EXPLORATION, simulations, 4_000, False, seed, False
    )


def python_bot(game, simulations, seed):
    import numpy as np
    from open_spiel.python.algorithms import mcts as theirs

    state = np.random.RandomState(seed)
    playouts = theirs.RandomRolloutEvaluator(1, state)
    return theirs.MCTSBot(
        game, THEIR_EXPLORATION, simulations, playouts, solve=False, random_state=state
    )


def check_rules(games=200):
    """The same moves and mover at each turn of random games, and the same winner."""
    rng, sizes = random.Random(0), range(2, 12)
    for size in sizes:
        ours, theirs = Hex(size), their_hex(size)
        for _ in range(games):
            state, their_state = ours.start, theirs.new_initial_state()
            while moves := dict(ours.moves(state)):
                actions = their_moves(their_state)
                same_mover = ours.max_to_move(state) == (their_state.current_player() == 0)
                if list(moves) != list(actions) or not same_mover:
                    sys.exit(f"OpenSpiel has other moves at {state}")
                move = rng.choice(list(moves))
                state = moves[move]
                their_state.apply_action(actions[move])
            if not their_state.is_terminal() or their_state.returns()[0] != ours.score(state):
                sys.exit(f"OpenSpiel has another result at {state}")
    report("Hex's rules, 2×2 to 11×11", f"agree with OpenSpiel's in {games * len(sizes):,} games")


def compare_speed(size, simulations, rounds=3):
    game = their_hex(size)
    start = game.new_initial_state()
    searches = {
        "ours": lambda: mcts(Hex(size), simulations=simulations),
        "C++": lambda: compiled_bot(game, simulations, 0).step(start),
        "Python": lambda: python_bot(game, simulations, 0).step(start),
    }
    best = dict.fromkeys(searches, math.inf)
    for turn in range(rounds):
        for name, search in searches.items():
            if turn == 0 or name != "Python" or simulations <= 1_000:
                best[name] = min(best[name], seconds(search)[0])
    ours = best.pop("ours")
    peers = (
        f"{took / ours:.1f}× OpenSpiel's {name} ({simulations / took:,.0f})"
        for name, took in best.items()
    )
    report(
        f"mcts, {size}×{size}, {simulations:,} simulations",
        f"{simulations / ours:9,.0f} a second: {', '.join(peers)}",
    )


def compare_strength(size, simulations, games):
    """Each side starts half of the games."""
    theirs, won = their_hex(size), 0
    for seed in range(games):
        bot, we_are_x = compiled_bot(theirs, simulations, seed), seed % 2 == 0
        game, their_state = Hex(size), theirs.new_initial_state()
        while moves := dict(game.moves(game.start)):
            if game.max_to_move(game.start) == we_are_x:
                move = mcts(game, simulations=simulations, seed=seed * 1_000 + len(moves)).move
            else:
                move = their_state.action_to_string(bot.step(their_state))
            their_state.apply_action(their_moves(their_state)[move])
            game = Hex(moves[move])
        won += (game.winner() == "x") == we_are_x
    low, high = wilson_interval(won, games)
    report(
        f"against its C++, {size}×{size}, {simulations:,} a move",
        f"won {won} of {games}: {low:.0%} to {high:.0%}, with 95% confidence",
    )
