import pytest
from worked import Worked, check_worked, row_id

from coursekit import InputError, ask

# x has b1. It threatens b2 (with a3 b3), a3 (with a2 b2) and c2 (with c1 b2, and b3 c3).
AFTER_B1 = ".x./.../..."
# Whoever gets a3 wins, and x gets two of the last three cells.
RACE = "xox/xoo/..."

WORKED = [
    Worked("hex-chain", "xoo/oxx/oox", "a2 b1 c1", "a1 b2 c3", "wrong-diagonal"),
    Worked("hex-chain", "xoo/oxx/oox", "a2 b1 c1", "b1 a2 a3", "sides-exchanged"),
    # These also join top to bottom, but only with the other diagonal is each of them needed.
    Worked(
        "hex-chain",
        "xxooxo/oooxoo/xxoxxx/ooooxx/ooxoxx/ooxxxx",
        "e1 d2 d3 e3 e4 e5 e6",
        "a6 b6 b5 b4 c4 c3 c2 c1 d1 e2 f2",
        "wrong-diagonal",
    ),
    # b3 and c4 both touch b4 and c3, but o has c3.
    Worked("hex-bridges", "..x../...../.xo../..x../.....", "b2 c2", "b2 c2 b4", "broken-bridge"),
    # With the other diagonal, a1 and b3 would both touch a2 and b2.
    Worked("hex-bridges", "x../.../.x.", "none", "a2 b2", "wrong-diagonal"),
    Worked("hex-must-play", AFTER_B1, "b2", "b2 a3 b3", "one-threat-only"),
    Worked("hex-must-play", AFTER_B1, "b2", "c1 a2 b2 c2 a3 b3 c3", "any-threat"),
    # o must stop a1–a2; or, with the sides exchanged, a1–b1.
    Worked("hex-moves", "x./..", "a2", "b1", "sides-exchanged"),
    # b1 touches both a2 and b2. If it touched only b2, o would win there.
    Worked("hex-moves", ".x/..", "none", "b2", "wrong-diagonal"),
    Worked("hex-playout", RACE, "2/3", "1/3", "other-side"),
    Worked("hex-playout", RACE, "2/3", 1, "best-play-assumed"),
    Worked("hex-playout", RACE, "2/3", "1/2", "coin-for-each-cell"),
    # x wins a3, b3 c3 a3 and c3 b3 a3, and loses b3 a3 and c3 a3.
    Worked("hex-playout", RACE, "2/3", "3/5", "games-equally-likely"),
]


@pytest.mark.parametrize("row", WORKED, ids=row_id)
def test_a_misconception_is_named(row):
    check_worked(row)


def test_a_chain_with_a_stone_to_spare_is_partly_right():
    verdict = ask("hex-chain", "xoo/oxx/oox").check("a2 b1 c1 a3")
    assert (verdict.status, verdict.places) == ("partial", ("a3",))


@pytest.mark.parametrize(
    ("kind", "board", "words"),
    [
        ("hex-chain", "x./..", "nobody has won"),
        ("hex-moves", "xo/x.", "x has won"),
        ("hex-playout", "xx/..", "No game reaches"),
        ("hex-must-play", ".../.x./...", "already join"),
        ("hex-must-play", 5, "no threat"),
    ],
)
def test_a_board_that_does_not_suit_is_refused(kind, board, words):
    with pytest.raises(InputError, match=words):
        ask(kind, board)
