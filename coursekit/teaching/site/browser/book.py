"""What a page of the book asks of its worker, which worker.mjs passes on."""

import json
import os
import shutil
import sys
from collections.abc import Callable, Mapping
from io import TextIOBase
from pathlib import Path
from tempfile import mkdtemp
from typing import Any

from coursekit.base.bars import show_bars_with
from coursekit.base.course import enter_course, present_course
from coursekit.base.errors import InputError, LimitError
from coursekit.base.files import NOTEBOOKS, writing
from coursekit.teaching.site.book.session import Session


class _NoKeyboard(TextIOBase):
    def readline(self, size: int | None = -1, /) -> Any:
        raise LimitError("input() cannot be used here. Write the value in the cell.")


def open_page(page: str, post: Callable[[str], None]) -> Callable[[str], str]:
    """Gives the function that answers each request. All that passes is JSON."""
    enter_course(NOTEBOOKS)
    os.chdir(mkdtemp())
    for name in present_course().files:
        Path(name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(NOTEBOOKS / name, name)
    sys.stdin = _NoKeyboard()
    show_bars_with(lambda line: post(json.dumps({"progress": line})))
    data, folder = json.loads(page), Path.cwd()
    session = Session(data["cells"], data["pages"], lambda news: post(json.dumps(news)))

    def update(name: str, original: str) -> str:
        from coursekit.teaching import updating

        return updating.update(folder, name, original.encode())

    def answer(request: str) -> str:
        asked = json.loads(request)
        task = update if asked["task"] == "update" else getattr(session, asked["task"])
        _put(asked.get("notebooks", {}), folder)
        try:
            reply = {"result": task(*asked["arguments"])}
        except (InputError, LimitError) as error:
            reply = {"error": str(error)}
        return json.dumps(reply | ({"notebooks": _take(folder)} if "notebooks" in asked else {}))

    return answer


def _put(notebooks: Mapping[str, str], folder: Path) -> None:
    """Saving, loading and updating work on files, so the page lends those that the browser keeps.

    They come oldest first, which the times of the files must show.
    """
    for place, (name, text) in enumerate(notebooks.items()):
        with writing(folder / name) as out:
            out.write(text.encode())
        os.utime(folder / name, (place, place))


def _take(folder: Path) -> dict[str, str]:
    files = {file.relative_to(folder).as_posix(): file for file in folder.rglob("*.ipynb")}
    texts = {name: file.read_text(encoding="utf-8") for name, file in files.items()}
    for file in files.values():
        file.unlink()
    return texts
