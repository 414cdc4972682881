"""What users do: each public function and command, on each topic that it takes.

A job is one line, as it would be typed in a cell; a line that starts with "coursekit" is a command.
"Small" is a size for the blackboard, and "large" is the most that a lecture would use.
"""

# ruff: noqa: E501  (a job is one line)
from itertools import product
from typing import NamedTuple

SETUP = r"""
import random, warnings
from pathlib import Path
from coursekit import *
from coursekit.textbook import alphabeta as book_alphabeta, bfs as book_bfs
warnings.simplefilter("ignore")  # of small type

def rows(side, marks, first, last):
    cells = random.Random(3).choices(marks, k=side * side)
    cells[:2], cells[-2:] = (first, "."), (".", last)
    return "/".join("".join(cells[row * side :][:side]) for row in range(side))

def tree(depth, numbers=random.Random(1)):
    return [tree(depth - 1) for _ in range(3)] if depth else numbers.randint(1, 99)

def lattice(side):
    places = [(x, y) for x in range(side) for y in range(side)]
    links = [f"P{x}x{y}-P{a}x{b}" for x, y in places for a, b in [(x + 1, y), (x, y + 1), (x + 1, y + 1)]
             if (a, b) in places]
    return "; ".join(f"P{x}x{y} {x},{y}" for x, y in places) + "; " + " ".join(links)

def candy(count):
    pick = random.Random(2).randrange
    arcs = {f"n{node}>n{pick(count)}" for node in [*range(count)] * 2}
    return " ".join(f"n{node}={pick(9)}" for node in range(count)) + "; " + " ".join(sorted(arcs))

def roster(students):
    Path("roster.csv").write_text("id,name\n" + "".join(f"{n},S {n}\n" for n in range(students)))
    return "roster.csv"

def work(parts):
    for part in parts:
        part.check(part.answer), part.hint(), part.solution()._repr_html_()

def opening(run, **options):
    return steps(run, last=min(20, getattr(run, "expanded", 0) or run.calls), **options)

MAZE, TREE = rows(25, "....X", "+", "!"), tree(4)
"""

PROBLEMS = {
    "tiles": ('TilePuzzle("543/_21")', 'TilePuzzle("724/5_6/831", goal="_12/345/678")'),
    "roads": (
        'RoadMap.example("eight-towns").route("A", "Z")',
        'RoadMap.example("aima-romania").route("Arad", "Bucharest")',
    ),
    "mazes": ('Maze("+...X/.XX../...X!")', "Maze(MAZE)"),
    "dice": (
        'DieMaze("#.6/#.#/1.#")',
        'DieMaze("......#6/.#....../...#..#./#......./..#..#../....#.../.#....#./1..#....")',
    ),
    "angles": ("AngleMaze(lattice(2))", "AngleMaze(lattice(5))"),
    "jars": ("Jars((3, 5), 4)", "Jars((7, 11, 19), 5)"),
}
GAMES = {
    "trees": ('GameTree("A(B(4,6),C(2,9))")', "GameTree(TREE)"),
    "tictactoe": ('TicTacToe("xx./.o./..o")', "TicTacToe()"),
    "nim": ("Nim((1, 2, 3))", "Nim((3, 5, 7))"),
    "hex": ("Hex(2)", "Hex(3)"),
    "go": ('Go("..")', "Go(2)"),
    "connectfour": ('ConnectFour("1212", rows=3, columns=3)', "ConnectFour(rows=4, columns=4)"),
}
# Too large to search to the end, but not to play.
BOARDS = {
    "hex": ("Hex(5)", "Hex(11)"),
    "go": ("Go(5)", "Go(9)"),
    "connectfour": ('ConnectFour("4453")', "ConnectFour()"),
    "nim": ("Nim((3, 5, 7))", "Nim((20, 30, 40))"),
}

ON_PROBLEMS = """
bfs({0}); dfs({0}); iddfs({0}); dijkstra({0}); greedy({0}); astar({0}); idastar({0}); beam({0})
hill_climbing({0}); explore({0}).levels[-1]; draw(state_graph({0}, depth=4)); draw({0}); play({0})
table(astar({0})); plot(bfs({0})); step_through(astar({0})); step_through(bfs({0}), code=True)
draw(astar({0}), view="tree"); draw(astar({0}), view="path"); watch(book_bfs.bfs, {0})
table(compare({0}, {{"BFS": bfs, "A*": astar}})); side_by_side(greedy({0}), astar({0}))
work([ask("shortest-solution", {0})]); work([ask("search-order", {0}, algorithm="astar")])
"""
ON_GAMES = """
minimax({0}); negamax({0}); alphabeta({0}); expectimax({0}); alphabeta({0}, transpositions=True)
proof_tree({0}, bound=minimax({0}, transpositions=True).value); proof_faults({0}, "a")
table(alphabeta({0}, transpositions=True)); step_through(alphabeta({0}, transpositions=True))
watch(book_alphabeta.alphabeta, {0}); work([ask("best-move", {0})]); play_match({0}, "random")
"""
ON_ANY_GAME = """
draw({0}); draw({0}, depth=2); play({0}); mcts({0}); table(mcts({0})); plot(mcts({0}))
step_through(mcts({0}, 100)); play_match({0}, "mcts", "random")
"""
SAVING_A_RUN = """
draw({0}).save("a.png"); draw({0}, theme="slides").save("a.pdf"); draw({0}).save("a.tex")
opening({0}).save("a.pdf"); opening({0}).save("a.gif"); deck(opening({0}, table=True)).save("a.pptx")
"""
# Each line: whether students do it, then its small and its large job.
OTHERS = """
student; solve("543/_21"); solve("5 1 7 3/9 2 11 4/13 6 15 8/_ 10 14 12")
student; solve("867/254/3_1", optimal=False); solve(Board.ordered(10, 10).shuffled(seed=1), optimal=False)
student; solve_in_stages(TilePuzzle("543/_21"), [[1, 4]]); solve_in_stages(TilePuzzle("867/254/3_1"), [[1, 2, 3], [4, 7]])
student; level_sizes("543/_21"); level_sizes(Board.ordered(3, 3))
student; PatternDatabase("123/45_", [[1, 2], [3, 4, 5]]); PatternDatabase(Board.ordered(3, 3), [[1, 2, 4, 5], [3, 6, 7, 8]])
student; most_candy(CandyGraph(candy(5))); most_candy(CandyGraph(candy(40)))
student; draw(CandyGraph(candy(5))); draw(CandyGraph(candy(40)))
student; deepen(ConnectFour("4455"), depth=3); deepen(ConnectFour(), depth=7)
student; draw(Hex(3), values=True); draw(Hex(4), values=True)
student; draw(Hex(2), odds=True); draw(Hex(3), odds=True)
student; work([ask("hex-moves", Hex(3))]); work([ask("hex-moves", Hex(4))])
student; draw(Nim((1, 2)), positions=True); draw(Nim((3, 5, 7)), values=True)
student; draw(TicTacToe("xx./.o./..o"), values=True); draw(TicTacToe(), values=True)
student; SearchTree("A 2(B 1/1, C 0/1)"); SearchTree("A 8(B 3/5(D 0/2(H 1/1), E 2/2(J 0/1)), C 1/3(F 1/1, G 0/1))")
student; experiment(Maze("+...X/.XX../...X!")); experiment(Maze(MAZE))
student; experiment(GameTree([[3, 5], [2, 9]])); experiment(GameTree(TREE))
student; experiment(RoadMap.example("four-towns").route("A", "Z")); experiment(RoadMap.example("aima-romania").route("Arad", "Bucharest"))
student; source(bfs); source(astar, changed_from=dijkstra)
student; practice("alpha-beta", seed=1); practice(difficulty="hard", seed=1)
student; mock_exam("game-trees", questions=3, seed=1); mock_exam(questions=20, seed=1)
student; kinds(); (chapters(), saved_work(), keep_going())
teacher; use_code("a.py", "x = 1"); use_code("a.py", "x = 1" + chr(10) * 5000)
teacher; make_quiz("game-trees", "q", versions=1, questions="5a"); make_quiz("game-trees", "q", versions=3, questions="5,8,10,12,14")
teacher; make_quiz("sliding-tiles", "q", versions=3, questions="9,19,23", pdf=False); make_quiz("sliding-tiles", "q", roster=roster(30), questions="9,19,23")
teacher; export("game-trees", "a.xml", to="moodle", questions="1,2"); export("game-trees", "a.zip", to="canvas", questions="5,8,10,12,14")
teacher; grade("QUIZ", "QUIZ/key.csv", out="a.csv"); grade("QUIZ", "QUIZ/notebooks", out="a.csv")
teacher; coursekit --version; coursekit new my-course
teacher; coursekit solve 543/_21; coursekit solve 867/254/3_1 -a astar
teacher; coursekit solve "A(B(4,6),C(2,9))"; coursekit solve .../.../... --as tictactoe
teacher; coursekit solve "1 2 3" --as nim; coursekit solve 4 --as hex
teacher; coursekit solve romania --from A; coursekit solve 4453 --as connect-four
teacher; coursekit draw 543/_21 -o a.svg; coursekit draw romania --from A -a astar -o a.png
teacher; coursekit draw "A(B(4,6),C(2,9))" --steps -o a.pdf; coursekit draw romania --from A -a astar --steps --table -o a.pptx
teacher; coursekit quiz sliding-tiles --versions 1 --questions 9 --no-pdf --out q; coursekit quiz sliding-tiles --versions 3 --questions 9,19,23 --out q
teacher; coursekit grade QUIZ QUIZ/key.csv --out a.csv; coursekit grade QUIZ QUIZ/notebooks --out a.csv
teacher; coursekit export game-trees --questions 1 --to moodle --out a.xml; coursekit export game-trees --questions 5,8,10 --to canvas --out a.zip
"""


class Job(NamedTuple):
    line: str
    size: str
    is_a_students: bool


def jobs(sheets, kinds):
    found = []
    for templates, subjects, is_a_students in [
        (ON_PROBLEMS, PROBLEMS.values(), True),
        (ON_GAMES, GAMES.values(), True),
        (ON_ANY_GAME, [*GAMES.values(), *BOARDS.values()], True),
        (SAVING_A_RUN, _runs("astar({})", PROBLEMS), False),
        (SAVING_A_RUN, _runs("alphabeta({}, transpositions=True)", GAMES), False),
    ]:
        for template, pair in product(templates.strip().replace("\n", "; ").split("; "), subjects):
            found += _pair([template.format(subject) for subject in pair], is_a_students)
    for line in OTHERS.strip().splitlines():
        user, *pair = line.split("; ")
        found += _pair(pair, user == "student")
    for sheet in sheets:
        found += _pair([f'open_sheet("{sheet}")', f'list(open_sheet("{sheet}"))[-1]'], True)
    for kind in kinds:
        asked = (f'ask("{kind}", seed=1, difficulty="{level}")' for level in ("easy", "hard"))
        found += _pair([f"work([part := {ask}]) or part" for ask in asked], True)
    return list({job.line: job for job in found}.values())


def _runs(search, topics):
    return [[search.format(subject) for subject in pair] for pair in topics.values()]


def _pair(lines, is_a_students):
    return [
        Job(line, size, is_a_students) for line, size in zip(lines, ["small", "large"], strict=True)
    ]
