import subprocess
from xml.etree import ElementTree

import networkx as nx
import numpy as np
import pytest
from gallery import BLANKS, EVERYTHING, PICTURES, PLOTS, RUNS, TABLES, UNLABELLED, made
from helpers import clashes, needs, pdf_pages
from matplotlib.backends.backend_agg import FigureCanvasAgg
from matplotlib.figure import Figure
from PIL import Image
from seeded import fresh
from sweep import scaled
from topics.roads.gallery import route
from topics.trees.gallery import tree

from coursekit import (
    GameTree,
    InputError,
    LimitError,
    RoadMap,
    TicTacToe,
    alphabeta,
    astar,
    bfs,
    draw,
    minimax,
    plot,
    steps,
    table,
)
from coursekit.figures.scene import Text
from coursekit.figures.themes import THEMES

HOSTILE = ["<b>", "$x_1%", "#let", "=SUM(A1)", "../x", "Zoë", r"\end{a}&~^", "$a$"]


def texts(figure):
    return [shape for shape in figure.scene.visible if isinstance(shape, Text)]


def layout(figure):
    return pytest.approx(
        [*figure.scene.page, *(n for box in figure.scene.spots.values() for n in box)]
    )


def compiled(folder, preamble, body):
    needs("pdflatex")
    source = rf"{preamble}\usepackage{{tikz}}\begin{{document}}{body}\end{{document}}"
    (folder / "main.tex").write_text(source, encoding="utf-8")
    command = ["pdflatex", "-halt-on-error", "-interaction=nonstopmode", "-no-shell-escape", "main"]
    done = subprocess.run(command, cwd=folder, capture_output=True, text=True, errors="replace")
    assert done.returncode == 0, done.stdout[-1500:]
    assert "Missing character" not in (folder / "main.log").read_text(errors="replace")
    return pdf_pages(folder / "main.pdf"), done.stdout


@pytest.mark.parametrize("name", PICTURES | TABLES)
def test_no_label_is_overlapped_or_clipped(name):
    for seed in range(scaled(3, 15)):
        figure = made(name, seed)
        assert clashes(figure) == [], seed
        page = figure.scene.page
        assert all(
            page.padded(-4).overlaps(t.box) and t.box.left > page.left and t.box.right < page.right
            for t in texts(figure)
        )


@pytest.mark.parametrize("name", EVERYTHING)
def test_a_figure_is_repeatable(name, tmp_path):
    figure, again = made(name), made(name, anew=True)
    # These two show that the scene repeats. test_search_figures.py repeats the slow writers.
    for ending in scaled(["svg", "tex"], ["svg", "tex", "png", "pdf"]):
        figure.save(first := tmp_path / f"1.{ending}")
        again.save(second := tmp_path / f"2.{ending}")
        assert first.read_bytes() == second.read_bytes()


@pytest.mark.parametrize("name", list(EVERYTHING)[:: scaled(4, 1)])
def test_every_format_has_real_text_and_a_clear_margin(name, tmp_path):
    for ending in "svg", "png", "pdf":
        made(name).save(tmp_path / f"1.{ending}")
    words = [
        e.text for e in ElementTree.parse(tmp_path / "1.svg").iter() if e.tag.endswith("}text")
    ]
    in_pdf = "".join(pdf_pages(tmp_path / "1.pdf")[0].split())
    assert words
    assert all("".join(word.split()) in in_pdf for word in words)
    # Measured on the pixels, so that it holds whatever the layout believes about the font.
    pixels = np.array(Image.open(tmp_path / "1.png").convert("L"))
    assert (
        min(pixels[:3].min(), pixels[-3:].min(), pixels[:, :3].min(), pixels[:, -3:].min()) == 255
    )


def test_the_latex_compiles(tmp_path):
    names = list(EVERYTHING)[:: scaled(2, 1)]
    for place, name in enumerate(names):
        made(name).save(tmp_path / f"{name}.tex", theme=list(THEMES)[place % 4])
    body = "".join(rf"\input{{{name}}}\newpage " for name in names)
    pages, _ = compiled(tmp_path, r"\documentclass{article}\pagestyle{empty}", body)
    assert len([page for page in pages if page.strip()]) == len(names)


@pytest.mark.parametrize("shape", scaled(["43"], ["43", "169"]))
def test_beamer_has_an_overlay_for_each_step_and_fits_the_slide(tmp_path, shape):
    films = [
        steps(RUNS[name](0), theme=theme, **scaled({"last": 3}, {}))
        for name, theme in [("astar-map", "slides"), ("alphabeta", "dark")]
    ]
    for place, film in enumerate(films):
        film.save(tmp_path / f"{place}.tex")
    made("alphabeta", 2, theme="slides").save(tmp_path / "one.tex")
    pages, log = compiled(
        tmp_path,
        rf"\documentclass[aspectratio={shape}]{{beamer}}",
        r"\input{0}\input{1}\frame{\input{one}}",
    )
    assert len(pages) == sum(map(len, films)) + 1
    assert "Overfull" not in log
    for step in range(len(films[0]) - 1):
        assert pages[step].replace(" ", "").count("atstep") == 1
        assert f"atstep{(step + 1) // 2}of" in pages[step].replace(" ", "")


def test_names_and_labels_stay_text(tmp_path):
    roads = RoadMap(
        nx.path_graph(HOSTILE), positions={n: (i, i % 2) for i, n in enumerate(HOSTILE)}
    )
    run = astar(roads.route(HOSTILE[0], HOSTILE[-1]))
    labels = dict(zip("ABCDEFGH", HOSTILE, strict=True))
    figures = [
        draw(run),
        table(run),
        plot(dict.fromkeys(HOSTILE, 10)),
        draw(tree(1), labels=labels),
    ]
    for place, figure in enumerate(figures):
        for ending in "svg", "pdf", "tex":
            figure.save(tmp_path / f"{place}.{ending}")
        assert set(HOSTILE) <= {e.text for e in ElementTree.parse(tmp_path / f"{place}.svg").iter()}
        assert all(name in pdf_pages(tmp_path / f"{place}.pdf")[0] for name in HOSTILE)
    assert "<b>" not in figures[0]._repr_html_() + figures[1]._repr_html_()
    body = "".join(rf"\input{{{place}}}\newpage " for place in range(4))
    preamble = (
        r"\documentclass{article}\usepackage[T1]{fontenc}\usepackage{lmodern}\pdfpagewidth=90cm"
    )
    for page in filter(None, compiled(tmp_path, preamble, body)[0]):
        assert all(name in page.replace(" ", "") for name in HOSTILE)


@pytest.mark.parametrize("name", BLANKS)
def test_a_blank_version_has_the_same_layout_and_less_on_it(name, tmp_path):
    for seed in range(scaled(3, 6)):
        blank, answered = made(name, seed, blank=True), made(name, seed)
        assert layout(blank) == layout(answered).expected
        assert blank.text != answered.text
        assert clashes(blank) == []
        assert {t.text for t in texts(answered)} - {t.text for t in texts(blank)}


def test_a_blank_tree_shows_its_leaves_and_betrays_nothing(tmp_path):
    blank = draw(alphabeta(GameTree("A(B(D=3,E=5),C(F=2,G=99))")), blank=True)
    assert sorted(t.text for t in texts(blank)) == sorted([*"ABCDEFG352", "99", "MAX", "MIN"])
    assert blank.scene.spots["node", "B"].width == blank.scene.spots["node", "C"].width
    blank.save(tmp_path / "blank.svg")
    assert "≤" not in (tmp_path / "blank.svg").read_text(encoding="utf-8")


@pytest.mark.parametrize("name", RUNS)
def test_nothing_moves_between_steps(name):
    for seed in range(scaled(1, 6)):
        film = steps(RUNS[name](seed), title="A title")
        assert len({tuple(round(n, 6) for n in frame.scene.page) for frame in film}) == 1
        assert not any(map(clashes, film))
        if name != "solution":  # whose tiles are meant to move
            places = [
                {t: box for t, box in f.scene.spots.items() if "tree" not in name or t[0] == "node"}
                for f in film
            ]
            assert all(spots == places[0] for spots in places)


def test_steps_save_as_files_pages_and_a_gif(tmp_path):
    run = astar(route(0))
    options, count = scaled(({"last": 1}, 3), ({}, 2 * run.expanded))
    film = steps(run, **options)
    assert [file.name for file in film.save(tmp_path / "a.png")] == [
        f"a-{n:02}.png" for n in range(count)
    ]
    assert len(film.save(tmp_path / "pages" / "{}.pdf")) == count
    for ending in "pdf", "gif", "tex":
        (first,), (second,) = (film.save(tmp_path / f"{n}.{ending}") for n in (1, 2))
        assert first.read_bytes() == second.read_bytes()
    assert len(pdf_pages(tmp_path / "1.pdf")) == count
    with Image.open(tmp_path / "1.gif") as gif:
        assert gif.n_frames == count


def test_a_run_too_long_for_steps_says_how_far_it_can_go():
    with pytest.raises(LimitError, match="last="):
        steps(minimax(TicTacToe("x../.o./...")))
    assert len(steps(bfs(fresh("ida-bounds", 2)), last=3)) == 7


@pytest.mark.parametrize("name", [n for n in PICTURES if n not in UNLABELLED])
def test_labels_and_highlights_find_clear_places(name):
    for seed in range(3):
        spots = made(name, seed).scene.spots
        names = [key for what, key in spots if what == "node"] or [key for _, key in spots]
        chosen = names[len(names) // 2 :][:2]
        figure = made(
            name,
            seed,
            labels=dict(zip(chosen, ["mine", "also mine"], strict=False)),
            highlight=chosen,
            title="Above",
            caption="Below",
        )
        assert clashes(figure) == [], seed
        assert {"mine", "Above", "Below"} <= {t.text for t in texts(figure)}


def test_an_unknown_node_or_theme_is_named():
    with pytest.raises(InputError, match=r'nothing called "Q".*It has A, B'):
        draw(GameTree([1, 2]), highlight=["Q"])
    with pytest.raises(InputError, match='"slides"'):
        draw(GameTree([1, 2]), theme="big")


@pytest.mark.parametrize("name", PLOTS)
def test_a_plot_for_print_has_no_colour(name):
    axes = Figure(dpi=40).add_subplot()
    made(name, theme="print", ax=axes)
    (canvas := FigureCanvasAgg(axes.figure)).draw()
    pixels = np.asarray(canvas.buffer_rgba())[..., :3]
    assert pixels.min() < 128
    assert np.ptp(pixels, axis=2).max() == 0


@pytest.mark.parametrize("name", ["alphabeta", "table-erd", *scaled(["plot-counts"], PLOTS)])
def test_themes(name, tmp_path):
    pixels = {}
    for theme in THEMES:
        made(name, theme=theme).save(tmp_path / "a.png")
        pixels[theme] = np.array(Image.open(tmp_path / "a.png").convert("RGB"), dtype=int)
    assert np.ptp(pixels["print"], axis=2).max() == 0
    assert pixels["dark"].mean() < 90 < 160 < pixels["slides"].mean()
    on_a_slide, in_a_notebook = len(pixels["slides"]), len(pixels["notebook"])
    if name == "table-erd":  # it is too tall for a slide, and is set closer
        assert 1.3 * in_a_notebook < on_a_slide < 2 * in_a_notebook
    else:
        assert on_a_slide == pytest.approx(2 * in_a_notebook, abs=2)


@pytest.mark.parametrize("theme", THEMES)
def test_text_has_the_contrast_that_wcag_asks_for(theme):
    def light(colour):
        channels = np.array(list(bytes.fromhex(THEMES[theme].palette[colour][1:]))) / 255
        return ((channels + 0.055) / 1.055) ** 2.4 @ [0.2126, 0.7152, 0.0722] + 0.05

    pairs = [(ink, "paper") for ink in ("ink", "muted", "path", "open", "alert", "wall")]
    pairs += [("ink", fill) for fill in ("wash", "surface", "path-wash", "open-wash", "glow")]
    for pair in pairs:
        assert max(map(light, pair)) / min(map(light, pair)) >= 4.5, pair


def test_drawing_on_the_users_axes_scales_the_type_with_them():
    canvas = Figure(figsize=(12, 12))
    small, large, third, fourth = canvas.subplots(1, 4, width_ratios=[1, 2, 2, 2])
    for axes in small, large:
        made("tree", ax=axes)
    made("table-erd", ax=third)
    made("plot-work", ax=fourth)
    canvas.draw_without_rendering()
    assert large.texts[0].get_fontsize() == pytest.approx(2 * small.texts[0].get_fontsize())
    assert "ERD" in [text.get_text() for text in third.texts]
    assert {"nodes generated", "most nodes stored"} <= {text.get_text() for text in fourth.texts}


def test_greek_and_mathematics_compile(tmp_path):
    greek = "αβγδεζηθικλμνξοπρςστυφχψω ΑΒΓΔΕΖΗΘΙΚΛΜΝΞΟΠΡΣΤΥΦΧΨΩ ά"
    words = f"{greek} √2 h′ ∈ ∅ ⇒ x² xⁿ a₁ aᵢ b⁻¹ ⅓ ℕ ⌊d⌋ ↗ ★ ± Timișoara"
    draw(nx.Graph(["ab"]), labels={"a": words}).save(tmp_path / "a.tex")
    (page,), _ = compiled(tmp_path, r"\documentclass{article}", r"\resizebox{9cm}{!}{\input{a}}")
    assert {*"σω∈⇒"} <= set(page)
