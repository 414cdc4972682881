import pytest

from coursekit import DieMaze, InputError, bfs, step_through


def test_a_search_from_several_starts_is_not_offered_with_a_listing_that_has_one():
    run = bfs(DieMaze("#.6/#.#/1.#"))  # the die shows 1, and may face any of four ways
    assert "Forward" in step_through(run).view
    assert "Show the code" not in step_through(run).view
    with pytest.raises(InputError, match="several start states"):
        step_through(run, code=True)
