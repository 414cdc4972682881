"""Brute forces and small builders. Nothing here calls the code that it is used to check."""

import inspect
import json
import os
import random
import shutil
import subprocess
import sys
from functools import cache
from itertools import combinations, pairwise

import networkx as nx
import pytest
from pypdf import PdfReader

from coursekit import Board, RoadMap, open_sheet
from coursekit.figures.scene import Line, Text

sheet_named = cache(open_sheet)


def board_of(tiles, width):
    return Board([tiles[start : start + width] for start in range(0, len(tiles), width)])


def random_tiles(rng, size):
    return tuple(rng.sample(range(size), size))


def random_route(seed, *, size=8, longest=9):
    """A route whose estimates are admissible, but seldom consistent; and its graph."""
    rng = random.Random(seed)
    graph = nx.gnp_random_graph(size, 0.4, seed=seed, directed=seed % 2 == 1)
    graph = nx.relabel_nodes(graph, lambda node: chr(65 + node))
    for _, _, road in graph.edges(data=True):
        road["weight"] = rng.randint(1, longest)
    target = chr(64 + size)
    true = nx.shortest_path_length(graph, target=target, weight="weight")
    estimates = {node: rng.randint(0, true.get(node, 20)) for node in graph}
    return RoadMap(graph).route("A", target, estimates=estimates), graph


def route_of(roads, estimates, *, one_way=False):
    """A route from the first node of `estimates` to the last, over roads such as "AB 20, AC 10"."""
    graph = nx.DiGraph() if one_way else nx.Graph()
    for ends, length in map(str.split, roads.split(",")):
        graph.add_edge(*ends, weight=float(length) if "." in length else int(length))
    start, *_, target = estimates
    return RoadMap(graph).route(start, target, estimates=estimates)


def clashes(figure):
    """The labels that overlap another label, or that a visible line runs through."""
    shapes = figure.scene.visible
    labels = [
        (depth, shape.text, shape.box.padded(-0.5))
        for depth, shape in enumerate(shapes)
        if isinstance(shape, Text) and shape.text
    ]
    found = [
        (text, other_text)
        for (_, text, box), (_, other_text, other_box) in combinations(labels, 2)
        if box.overlaps(other_box)
    ]
    for depth, line in enumerate(shapes):
        if isinstance(line, Line) and not line.style.fill:
            reach = line.box.padded(1)
            for text_depth, text, box in labels:
                pieces = pairwise(line.points)
                crossed = reach.overlaps(box) and any(box.is_crossed(*piece) for piece in pieces)
                if crossed and not _covered(box, shapes[depth + 1 : text_depth]):
                    found.append((text, "line"))
    return found


def _covered(box, shapes):
    solid = (shape.box for shape in shapes if not isinstance(shape, Text) and shape.style.fill)
    return any(
        b.left <= box.left and b.top <= box.top and box.right <= b.right and box.bottom <= b.bottom
        for b in solid
    )


def letters(part, *beginnings):
    """The letters of the options or steps that start with these words, as a student finds them."""
    menu = [line for line in repr(part).splitlines() if line[:2] == "**" and line[3:6] == ".**"]
    found = []
    for words in beginnings:
        (line,) = [line for line in menu if line[7:].startswith(words)]
        found.append(line[2])
    return " ".join(found)


def random_tree(seed, depth=4):
    """Children and scores of a tree from n0, with ties, uneven depth and shared nodes."""
    rng = random.Random(seed)
    children, scores, made = {}, {}, [[] for _ in range(depth + 1)]

    def grow(level):
        name = f"n{sum(map(len, made))}"
        made[level].append(name)
        if level == depth or (level and rng.random() < 0.15):
            scores[name] = rng.randint(-4, 4)
        else:
            shares = (rng.random() < 0.2 for _ in range(rng.randint(1, 3)))
            below = [
                rng.choice(made[level + 1]) if s and made[level + 1] else grow(level + 1)
                for s in shares
            ]
            children[name] = list(dict.fromkeys(below))
        return name

    grow(0)
    return children, scores


def tree_text(children, scores, node="n0", seen=None):
    seen = set() if seen is None else seen
    if node in seen:
        return node
    seen.add(node)
    if node in scores:
        return f"{node}={scores[node]}"
    return f"{node}({','.join(tree_text(children, scores, c, seen) for c in children[node])})"


def tree_value(children, scores, node, is_max):
    if node in scores:
        return scores[node]
    return (max if is_max else min)(
        tree_value(children, scores, c, not is_max) for c in children[node]
    )


class SyllabusTests:
    """Subclass with a sheet's answers from the syllabus.

    `computed` gives each part a right and a wrong answer. `written` gives the first words of its
    right options or steps, and of a wrong one.
    """

    def test_every_question_and_part_is_covered(self):
        assert {part.id for part in self.sheet} == {*self.computed, *self.written}
        assert {int(part.id.rstrip("abcdefghi")) for part in self.sheet} == set(self.numbers)

    def test_right_and_wrong_answers(self):
        answers = dict(self.computed)
        for part, (right, wrong) in self.written.items():
            answers[part] = (letters(self.sheet[part], *w) for w in (right, [*right[:-1], wrong]))
        for part, (right, wrong) in answers.items():
            assert self.sheet[part].check(right).status == "correct", part
            assert self.sheet[part].check(wrong).status in ("wrong", "partial"), part


def needs(*programs):
    """Skip without these programs, except in CI, which must have them."""
    if missing := [name for name in programs if not shutil.which(name)]:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(f"This test needs {missing[0]}.")


def pdf_pages(file):
    return [page.extract_text() for page in PdfReader(file).pages]


def in_a_new_process(function, *arguments, **environment):
    """Call a test file's own function in a new Python. The arguments and result go as JSON."""
    code = (
        "import json, runpy, sys; file, name, arguments = sys.argv[1:]; "
        "print(json.dumps(runpy.run_path(file)[name](*json.loads(arguments))))"
    )
    command = [sys.executable, "-c", code, inspect.getfile(function), function.__name__]
    done = subprocess.run(
        [*command, json.dumps(arguments)],
        env=os.environ | {"PYTHONPATH": os.pathsep.join(sys.path), "PYTHONUTF8": "1"} | environment,
        capture_output=True,
        encoding="utf-8",
    )
    assert done.returncode == 0, done.stderr
    return json.loads(done.stdout)
