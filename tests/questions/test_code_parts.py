import pytest
from topic_files import is_code

from coursekit import ask, kinds
from coursekit.questions import running

CODE = [name for name in kinds() if is_code(name)]


@pytest.mark.parametrize("name", CODE)
def test_a_function_that_is_empty_or_raises_or_returns_junk(name):
    part = ask(name)
    assert part.check(lambda *_: ...).status == "unattempted"
    assert "ZeroDivisionError" in part.check(lambda *_: 1 / 0).message
    for junk in "x", [[]], object(), (1, 2), float("nan"):
        assert part.check(lambda *_, junk=junk: junk).status == "wrong"


def test_a_loop_that_catches_everything_is_still_cut_short(monkeypatch):
    monkeypatch.setattr(running, "_BUDGET", running._BUDGET._replace(lines=50_000))

    def stubborn(board):
        while True:
            try:
                while True:
                    board.tiles.index(0)
            except:  # noqa: E722
                continue

    assert "was stopped" in ask("inversions-code").check(stubborn).message
