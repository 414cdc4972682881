import csv
import io
import json
import os
import re
import shlex
import subprocess
import sys
from importlib.metadata import version
from pathlib import Path

import pytest
from helpers import pdf_pages

from coursekit import __version__
from coursekit.cli import main

# The course's own files are not ours to ship. Name their folder to check against them too.
COURSE = Path(os.environ.get("COURSEKIT_COURSE_FILES", "no such folder"))
MAP = "Roads (km)\nFrom;To;Length\nA;B;1,5\nB;Z;1\nA;Z;5\n"


@pytest.fixture
def run(capsys, monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)

    def command(line, stdin=""):
        monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(stdin.encode())))
        status = main(shlex.split(line))
        out, err = capsys.readouterr()
        assert (status, err.count("\n")) in ((0, 0), (2, 1))
        return out or err

    return command


@pytest.mark.parametrize(
    ("line", "stdin", "words"),
    [
        (
            "543/_21",
            "",
            "12 moves: URDRULDLURRD\nBFS discovers 187 and expands 149\nlevels: 1 2 3 5",
        ),
        ("-", "\ufeff2 3\r\n5 4 3\r\n0 2 1", "12 moves"),
        ("283/164/7_5 --goal 123/8_4/765 -a 'IDA*' --heuristic misplaced", "", "5 moves"),
        ("213/45_", "", "unsolvable\nBFS discovers 360"),
        ("213/45_ -a iddfs", "", "unsolvable, by parity"),
        ("'1 2 3 4/5 6 7 8/9 10 11 12/13 15 14 _' -a bfs", "", "unsolvable"),
        ("'1 2 3 4/5 6 7 8/9 10 11 12/13 _ 14 15'", "", "2 moves: RR"),
        ("-", "XXXXX\nX+X!X\nX   X\nXXXXX\n", "4 moves: DRRU"),
        ("+../.X.", "", "no target\nBFS discovers 5"),
        ("romania --from Arad", "", "length 418: A -> S -> R -> P -> B"),
        ("-", "X Y 1200\nX Z 1300", "length 1300"),
        ("-", MAP, "length 2.5: A -> B -> Z"),
        ("- --as map --to 3", "1 2 4\n2 3 4", "length 8"),
        ("[[3,12,8],[2,4,6],[14,5,2]]", "", "value 3\nalpha-beta reads 7 of 9 leaves"),
        ("'A(1,2,3,4)' --first min -a minimax", "", "value 1"),
        ("-", "# a tree\nABC\nA: BC\nB 3\nC 5\n", "value 5"),
        ("'((3 5) (2 9))'", "", "value 3"),
        ("-", "((3 5)\n (2 9))", "value 3"),
        ("'((3 5) (2 9))' -a expectimax", "", "value 5.5"),
        ("'((3 5) (2 9))' --probabilities 'C=9/10,.1'", "", "value 4"),
        ("- -a bfs --tie-break alphabetical --to z", "s b 1\ns a 1\na z 1\nb z 1", "s -> a -> z"),
        ("- --no-reopen -a bfs", "s a 1", "--reopen is for greedy and astar"),
        ("-", "root: left right\nleft: 3 5\nright: 2 9", "value 3"),
        ("-", "A -> B C\nB -> 3 5\nC -> 2 9", "value 3"),
        ("-", '{"A": ["B", "C"], "B": [3, 5], "C": [2, 9]}', "value 3"),
        ("-", '{"A": ["B", "C"], "B": 3, "C": 9}', "value 9"),
        ("-", '{"A": {"B": {"D": 3, "E": 5}, "C": 2}}', "value 3"),
        ("-", '{"A": ["B", "C"], "B": [3, 5]}', "C has neither"),
        ("-", '["A", ["B", 3, 5], ["C", 2, 9]]', "value 3"),
        ("- --to t", '{"s": {"a": 2, "t": 9}, "a": {"t": 3}}', "length 5"),
        ("-", '{"s": {"a": 2, "t": 9}, "a": {"t": 3}}', "length 5"),
        ("-", '{"s": [["a", 2]], "a": [[3, "t"]]}', "length 5"),
        ("-", '{"s": {"a": {"weight": 2}}}', "length 2"),
        ("-", "{1: [2], 2: [3]}", "length 2"),
        ("-", '[("s", "a", 2), ("a", "t", 3)]', "length 5"),
        ("aima-romania --from Arad -a greedy", "", "length 450"),
        ("-", "#####\n#A B#\n#####", "2 moves: RR"),
        ("- --terrain --from 0,0 --to 0,2", "1,5,1\n1,1,1", "cost 4"),
        ("-", "1,2,3\n4,,5\n7,8,6", "2 moves"),
        ("-", '[["X", "X", None], ["O", "O", None], [None, None, None]]', "a win for x"),
        ("-", '[["X", "X", None], ["O", "O", None], [None] * 3]', "a win for x"),
        ("- --from 0,0 --to 1,2", "[[0] * 3] * 2", "3 moves"),
        ("-", '{"a": {"t": 3}, "s": {"a": 2}}', "no way from a to s. --from and --to"),
        ("-", '"S","1","G"\n"0","0","0"', "4 moves: DRRU"),
        ("- --from 0,0 --to 0,2", "0.0 1.0 0.0\n0.00e+00 0.00e+00 0.00e+00", "4 moves: DRRU"),
        ("-", ",,\nS,1,G\n0,0,0\n,,", "4 moves: DRRU"),
        ("-", "My maze\nS,0,1,0\n0,0,0,G", "I took this for a map. If it is not"),
        ("- --terrain --from 0,0 --to 0,2", '"1","5.5E+00","1"\n"1","1","1"', "cost 4"),
        ("- --terrain --from 0,0 --to 0,2", "1,high,1\n1,1,1", 'the cost "high" is not a number'),
        ("-", "x|x| \n-+-+-\no|o| \n-+-+-\n | | ", "a win for x"),
        ("'(;SZ[2];B[aa];W[];B[bb])'", "", "value 4"),
        ("xx./oo./...", "", "a win for x"),
        (".../.../... -a negamax", "", "549946 calls"),
        ("'6 10 15 -> 13'", "", "moves: fill"),
        ("'#.6/#.#/1.#'", "", "4 moves: ENNE"),
        ("12/_3 --trace", "", "expanded state=12/3_ cost=1"),
        ("missing.txt", "", "no file missing.txt"),
        ("-", "", "empty"),
        ("-", "3 3\n1 2 3\n4 5 6\n7 8 q", '"q" is not a tile'),
        ("-", "XXXX\nX !X\nXXXX", "no start"),
        ("-", "A,B,1\nB,C,-2", "line 2: the length is -2"),
        ("-", "AB\nA: B\nB: A", "cycle"),
        ("12/3_ -a minimax", "", "Use bfs, dfs"),
        ("12/3_ --cutoff '>'", "", "--cutoff is for alphabeta"),
        ("12/3_ --to Z", "", "is for a map"),
        ("12/3_ --fast", "", "do not know --fast"),
        ("867/254/3_1 --limit 100", "", "Raise --limit"),
    ],
)
def test_solve(run, line, stdin, words):
    assert words in run(f"solve {line}", stdin)


def test_json_is_strict_and_holds_the_trace(run):
    result = json.loads(run("solve 'A(B=5,C(D=1,E=9))' --json --trace"), parse_constant=pytest.fail)
    assert (result["value"], result["pruned"], result["trace"][0]["beta"]) == (5, ["E"], "inf")
    result = json.loads(run("solve 543/_21 --json"))
    assert (result["cost"], len(result["path"]), sum(result["levels"])) == (12, 13, 187)


@pytest.mark.skipif(not COURSE.is_dir(), reason="COURSEKIT_COURSE_FILES names no folder")
def test_the_courses_own_files(run):
    with (COURSE / "expected.tsv").open(encoding="utf-8") as lines:
        for name, expected in list(csv.reader(lines, delimiter="\t", quoting=csv.QUOTE_NONE))[1:]:
            said = run(f"solve {shlex.quote(str(COURSE / name))}")
            assert said.startswith("coursekit:") == expected.startswith("refused"), name
            expected = re.sub(r"^solvable.*", " moves", expected).replace("1 moves", "1 move")
            for piece in re.split("[,;] ", expected.removeprefix("refused: ")):
                assert piece in said, name


@pytest.mark.parametrize(
    ("line", "files", "words"),
    [
        ("154/32_ --mark taxicab --title '<b>' -o a.pdf", ["a.pdf"], "1+3+3+1 = 8"),
        ("'A(B=5,C(D=1,E=9))' --steps -o a.pdf", ["a.pdf"], "so skip E"),
        ("romania --from A --table --layout steps -o new/a.pdf", ["new"], "418"),
        ("four-towns --label 'B=a = b' --highlight C --theme dark -o a.pdf", ["a.pdf"], "a = b"),
        ("352/4_1 --graph 2 -o a.pdf", ["a.pdf"], "level 2"),
        ("12/_3 --steps --last 1 -o a.svg", ["a-00.svg", "a-01.svg", "a-02.svg"], ""),
        ("12/_3 --steps --by expansion --last 1 -o a.svg", ["a-00.svg", "a-01.svg"], ""),
        ("12/_3 --steps --code --by line --last 3 -o a.pdf", ["a.pdf"], "frontier"),
        ("'A(B=5,C=1)' --steps --by expansion -o a.pdf", ["a.pdf"], "B"),
        ("12/_3 --code --last 1 -o a.pdf", ["a.pdf"], "frontier"),
        ("12/_3 --last 1 -o a.svg", ["a-00.svg", "a-01.svg", "a-02.svg"], ""),
        ("+.! -o a.gif", ["a.gif"], ""),
        ("12/_3 -o a.doc", [], ""),
        ("12/_3 --depth 2 -o a.svg", [], ""),
        ("12/_3 --steps --layout x -o a.svg", [], ""),
    ],
)
def test_draw(run, tmp_path, line, files, words):
    assert run(f"draw {line}").startswith("Wrote" if files else "coursekit:")
    assert sorted(file.name for file in tmp_path.iterdir()) == files
    assert words in "".join(page for file in tmp_path.rglob("*.pdf") for page in pdf_pages(file))


@pytest.mark.parametrize("command", ["lab", "solve", "draw", "quiz", "grade"])
def test_help_has_an_example(command, capsys):
    with pytest.raises(SystemExit):
        main([command, "--help"])
    assert f"example: coursekit {command} " in capsys.readouterr().out


def test_a_whole_quiz_under_an_ascii_locale(tmp_path):
    environment = os.environ | {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
    (tmp_path / "r.csv").write_text("id,name\nzoë,Zoë\nb,Chloé\n", encoding="utf-8")
    for line in [
        "quiz game-trees --roster r.csv --seed 1 --out q --questions 10,14",
        "grade q q/notebooks/b.ipynb --out m.csv",
        "draw [[1,2],[0,4]] --table -o t.tex",
        "solve '3 5 -> 4' --trace",
    ]:
        python = [
            sys.executable,
            "-X",
            "warn_default_encoding",
            "-W",
            "error::EncodingWarning:coursekit",
        ]
        done = subprocess.run(
            [*python, "-m", "coursekit", *shlex.split(line)],
            cwd=tmp_path,
            env=environment,
            capture_output=True,
        )
        assert done.returncode == 0, done.stderr
        assert b"coursekit/" not in done.stderr
    assert "zoë,Zoë" in (tmp_path / "m.csv").read_text(encoding="utf-8")


def test_the_version(capsys):
    with pytest.raises(SystemExit, match="0"):
        main(["--version"])
    assert capsys.readouterr().out == f"coursekit {version('coursekit')}\n"
    assert __version__ == version("coursekit")


def test_a_board_that_spells_a_folder_is_a_board(run):
    assert "winning moves: b1, a2" in run("solve ../.. --as hex")
    Path("towns").mkdir()
    assert "towns is a folder" in run("solve towns")
