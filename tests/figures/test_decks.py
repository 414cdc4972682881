"""A .pptx, as python-pptx and LibreOffice read it back."""

import shutil
import subprocess

import pytest
from pptx import Presentation
from pptx.enum.shapes import MSO_SHAPE_TYPE
from pypdf import PdfReader
from sweep import scaled

from coursekit import GameTree, LimitError, RoadMap, alphabeta, astar, draw, steps, table
from coursekit.base import limits
from coursekit.cli import main

ROMANIA = RoadMap.example("aima-romania").route("Arad", "Bucharest")
TAKEN = ["Arad", "Sibiu", "Rimnicu Vilcea", "Fagaras", "Pitesti", "Bucharest"]


@pytest.fixture(scope="module")
def romania(tmp_path_factory):
    file = tmp_path_factory.mktemp("deck") / "astar.pptx"
    steps(astar(ROMANIA), theme="slides").save(file)
    return file


def runs(slide):
    frames = (shape.text_frame for shape in slide.shapes if shape.has_text_frame)
    return [run for frame in frames for paragraph in frame.paragraphs for run in paragraph.runs]


def test_each_step_is_a_slide_of_shapes_and_large_text(romania):
    deck = Presentation(romania)
    assert (deck.slide_width.inches, deck.slide_height.inches) == pytest.approx((40 / 3, 7.5))
    assert len(deck.slides) == 2 * len(TAKEN)
    for slide in deck.slides:
        assert {*ROMANIA.roads.nodes, "140", "211"} <= {run.text for run in runs(slide)}
        assert min(run.font.size.pt for run in runs(slide)) >= 14
        assert len({shape.shape_id for shape in slide.shapes}) == len(slide.shapes)
        for shape in slide.shapes:
            assert shape.shape_type != MSO_SHAPE_TYPE.PICTURE
            assert 0 <= shape.left <= shape.left + shape.width <= deck.slide_width
            assert 0 <= shape.top <= shape.top + shape.height <= deck.slide_height


def test_the_notes_hold_each_steps_sentence(romania):
    first, *notes = (s.notes_slide.notes_text_frame.text for s in Presentation(romania).slides)
    assert first == "The frontier holds only the start: Arad."
    for town, note in zip(TAKEN, notes[::2], strict=True):
        assert f"Take {town}, whose f =" in note


def test_no_town_moves_between_slides(romania):
    ovals = [
        [(shape.left, shape.top) for shape in slide.shapes if shape.name.startswith("Oval")][:20]
        for slide in Presentation(romania).slides
    ]
    assert len(set(ovals[0])) == 20
    assert all(each == ovals[0] for each in ovals)


@pytest.mark.skipif(
    scaled(True, not shutil.which("soffice")), reason="for a sweep with LibreOffice"
)
def test_libreoffice_shows_the_same_text_at_the_same_sizes(romania, tmp_path):
    profile = f"-env:UserInstallation={(tmp_path / 'profile').as_uri()}"
    command = ["soffice", profile, "--headless", "--convert-to", "pdf", romania]
    subprocess.run(command, cwd=tmp_path, check=True, capture_output=True)
    pages, sizes = PdfReader(tmp_path / "astar.pdf").pages, []

    def note_size(text, _page_matrix, _text_matrix, _font, size):
        if text.strip():
            sizes.append(size)

    for page, town in zip(pages[1::2], TAKEN, strict=True):
        shown = "".join(page.extract_text(visitor_text=note_size).split())
        assert all(name.replace(" ", "") in shown for name in [*ROMANIA.roads.nodes, f"Take{town}"])
    assert min(sizes) >= 13.95


def test_a_figure_in_any_theme_is_laid_out_for_its_slide(tmp_path):
    for figure in draw(astar(ROMANIA)), table(astar(ROMANIA), layout="steps", theme="print"):
        figure.save(tmp_path / "a.pptx")
        (slide,) = Presentation(tmp_path / "a.pptx").slides
        assert "Rimnicu Vilcea" in [run.text for run in runs(slide)]
        assert min(run.font.size.pt for run in runs(slide)) >= 14


def test_a_value_is_the_text_of_its_node_and_so_moves_with_it(tmp_path):
    draw(alphabeta(GameTree("A(B(3,5),C(2,9))"))).save(tmp_path / "a.pptx")
    (slide,) = Presentation(tmp_path / "a.pptx").slides
    nodes = [shape for shape in slide.shapes if shape.shape_type == MSO_SHAPE_TYPE.AUTO_SHAPE]
    assert sorted(node.text for node in nodes) == ["2", "3", "3", "3", "5", "?", "≤2"]


def test_names_stay_text_and_the_bytes_repeat(tmp_path):
    names = ["<a:t>&amp;", "=SUM(A1)", "Zoë σ", "{x}"]
    figure = draw(RoadMap([(names[0], name) for name in names[1:]]), title="a\x00b <i>")
    for file in "1.pptx", "2.pptx":
        figure.save(tmp_path / file)
    (slide,) = Presentation(tmp_path / "1.pptx").slides
    assert set(names) <= {run.text for run in runs(slide)}
    assert (tmp_path / "1.pptx").read_bytes() == (tmp_path / "2.pptx").read_bytes()


def test_a_deck_past_the_limit_leaves_the_old_file(tmp_path, monkeypatch):
    monkeypatch.setattr(limits, "SHAPES_IN_A_DECK", 50)
    (tmp_path / "a.pptx").write_text("mine")
    with pytest.raises(LimitError, match="last="):
        steps(alphabeta(GameTree("((3 5) (2 9))"))).save(tmp_path / "a.pptx")
    assert (tmp_path / "a.pptx").read_text() == "mine"


def test_the_command_line_makes_a_deck(tmp_path):
    flags = ["--steps", "--table", "--no-legend", "-a", "greedy", "-o", str(tmp_path / "a.pptx")]
    main(["draw", '[("s", "a", 2), ("a", "t", 3)]', *flags])
    slides = Presentation(tmp_path / "a.pptx").slides
    texts = {run.text for slide in slides for run in runs(slide)}
    assert len(slides) == 6
    assert "Frontier" in texts
    assert "just taken" not in texts
