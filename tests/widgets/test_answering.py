"""What the panels do with an action, with no browser."""

import json
import random

import pytest
from helpers import sheet_named
from pages import elements, words
from seeded import fresh_question
from sweep import scaled

from coursekit import Board, GameTree, ask, open_sheet, practice
from coursekit.base.files import DATA
from coursekit.base.store import MemoryStore
from coursekit.questions.code import Code
from coursekit.questions.journal import Journal
from coursekit.questions.recipe import recipes
from coursekit.questions.several import members_of
from coursekit.widgets.answering import QuestionPanel
from coursekit.widgets.surface import Surface

SHEETS = sorted(file.stem for file in (DATA / "sheets").glob("*.toml"))


@pytest.fixture(autouse=True)
def _one_progress_file(monkeypatch):
    """Each sheet reads it afresh, as after a restart."""
    store = MemoryStore()
    for module in "questions.api", "widgets.api":
        monkeypatch.setattr(f"coursekit.{module}.open_journal", lambda: Journal(store))


def typed(panel):
    return [n["attrs"]["value"] for n in elements(panel.nodes()) if n["tag"] == "input"]


def answer(panel, name, *texts):
    for member, text in enumerate(texts):
        panel.act("edit", name, member, "type", text)
    panel.act("check", name)


def assert_its_control_can_hold_its_answer(kind):
    for entry in Surface(kind, "", "").entries:
        question, control = entry.question, entry.control
        text = question.as_text(question.answer)
        draft = text
        if control and control.draft_of(question.answer) != control.empty():
            draft = json.loads(json.dumps(control.draft_of(question.answer)))
        elif control and control.is_built_up:  # so a button must give it
            draft = next(t for t in control.shortcuts.values() if question.is_right(t))
        assert entry.loaded(draft) == draft
        assert entry.gap(draft) is None
        assert question.is_right(entry.answer(draft)), text
        assert question.is_right(entry.text(draft)), text


@pytest.mark.xdist_group("sheets")
@pytest.mark.parametrize("name", SHEETS)
def test_every_answer_on_a_sheet_can_be_given_on_its_control(name):
    for part in sheet_named(name):
        if not isinstance(part.kind, Code):
            assert_its_control_can_hold_its_answer(part.kind)


@pytest.mark.parametrize("name", sorted(recipes()))
def test_a_fresh_question_takes_its_answer_and_any_clicks(name):
    for seed in range(scaled(2, 12)):
        kind = fresh_question(name, seed).kind
        assert_its_control_can_hold_its_answer(kind)
        if not members_of(kind)[0].needs_computer:
            click_at_random(Surface(kind, "", ""), random.Random(seed))


def test_undo_with_no_moves_to_take_back_leaves_a_marked_board_whole():
    surface = Surface(ask("representative", "x../.o./...").kind, "", "")
    assert surface.edited([None], 0, "undo") == [None]
    yesterdays = [list("....o...x")]
    assert surface.edited(yesterdays, 0, "undo") == yesterdays


def click_at_random(surface, chance):
    drafts, verdict = surface.loaded(None), None
    for _ in range(scaled(12, 40)):
        node = surface.node(drafts, verdict, surface.gaps(drafts))
        actions = []
        for attributes in (found["attrs"] for found in elements([node])):
            if action := attributes.get("data-click") or attributes.get("data-change"):
                actions.append(json.loads(action))
            elif attributes.get("type") == "text":
                text = chance.choice(["1", "-2", "∞", "<b>", "", "≥3", "1, 2"])
                actions.append([*json.loads(attributes["data-input"]), text])
        _, _, member, *action = chance.choice(actions)
        drafts = surface.edited(drafts, member, *action)
        assert surface.loaded(json.loads(json.dumps(drafts))) == drafts
        verdict = None
        if not any(surface.gaps(drafts)) and any(drafts):
            verdict = surface.kind.mark(surface.kind.read(surface.answer(drafts)))
            # A quiz hands in the text form, so that must earn what the picture does.
            assert surface.kind.mark(surface.kind.read(surface.text(drafts))).score == verdict.score


def test_an_answer_returns_as_it_was_entered():
    answer(QuestionPanel(open_sheet("sliding-tiles")["5a"]), "5a", "4.7 years")
    open_sheet("sliding-tiles")["5b"].check("4.7 years")
    again = QuestionPanel(open_sheet("sliding-tiles")["5"])
    assert typed(again) == ["4.7 years", "4.7 years"]
    assert words(again).count("Not right") + words(again).count("Correct") == 2


def test_a_question_on_ones_own_instance_is_remembered_apart_from_others():
    answer(QuestionPanel(ask("taxicab", Board("412/_53"))), "taxicab", "4")
    assert "Correct" in words(QuestionPanel(ask("taxicab", Board("412/_53"))))
    assert typed(QuestionPanel(ask("taxicab", Board("12/3_")))) == [""]


def test_an_answer_checked_in_a_cell_shows_on_the_picture():
    part = ask("minimax-values", GameTree("A(B(4,3),C(2,1))"))
    panel = QuestionPanel(part)
    part.check({"A": 3, "B": 3, "C": 1})
    assert "Correct" in panel.view
    assert typed(panel) == ["3", "3", "1"]


def test_the_answers_trait_holds_the_text_form_and_loads_one():
    panel = QuestionPanel(open_sheet("game-trees")["11"])
    panel.act("edit", "11", 0, "pick", "A")
    assert panel.answers == {"11": "A"}
    panel.answers = {"11": "A B E C H"}
    panel.act("check", "11")
    assert "Correct" in words(panel)


def test_a_gap_is_told_in_the_words_of_the_screen_and_is_no_attempt():
    sheet = open_sheet("sliding-tiles")
    panel = QuestionPanel(sheet["22"])
    row = sheet["22"].kind.row_names.g
    panel.act("edit", "22", 0, "set", row, 0, "0")
    panel.act("check", "22")
    assert f"Fill in {row} of B and the other marked boxes." in words(panel)
    assert sheet.progress().tried == []


def test_a_draft_for_another_editions_instance_is_passed_over():
    part = open_sheet("sliding-tiles")["22"]
    part.note("draft", {"entries": [{"done": "Q", "rows": {"DSF": ["1"]}}], "checked": True})
    assert set(typed_fields(QuestionPanel(part))) == {""}


def typed_fields(panel):
    fields = (n["attrs"] for n in elements(panel.nodes()) if n["attrs"].get("type") == "text")
    return [field["value"] for field in fields]


def test_what_is_typed_stays_text():
    panel = QuestionPanel(open_sheet("sliding-tiles")["26d"])
    answer(panel, "26d", "`<img src=x onerror=alert(1)>`")
    assert not [n for n in elements(panel.nodes()) if "<img src=x" in n.get("html", "")]


def test_fresh_questions_return_and_the_line_under_one_runs_anywhere():
    panel = QuestionPanel(open_sheet("sliding-tiles")["25a"])
    panel.act("another", "25a")
    fresh = panel.slot("25a, fresh 1").part
    answer(panel, "25a, fresh 1", str(fresh.answer))
    again = QuestionPanel(open_sheet("sliding-tiles")["25a"])
    assert again.slot("25a, fresh 1").part.instance == fresh.instance
    assert "Correct" in words(again)
    assert fresh.call in words(again).replace("&quot;", '"')
    assert eval(fresh.call, {"ask": ask}).instance == fresh.instance


def test_practice_carries_on_after_a_restart_and_offers_the_weakest_topic():
    panel = practice("taxicab", seed=1)
    answer(panel, panel.slots()[0].name, "99")
    panel.act("topic", "taxicab")
    panel.act("topic", "candy")
    panel.act("difficulty", "hard")
    panel.act("another", "")
    again = practice("taxicab", seed=1)
    part = again.slots()[0].part
    assert part.call == panel.slots()[0].part.call
    assert 'difficulty="hard"' in part.call
    assert "Candy" in repr(part)
    assert "heuristics  (0 of the last 1 right first time)" in words(again)
    assert "Practise heuristics, your weakest" in words(again)
