"""Reading course.toml, which says what is in a course."""

from pathlib import Path
from typing import NamedTuple

from pydantic import Field, ValidationError

from coursekit.base.course import START_PAGE, read_course
from coursekit.base.errors import InputError
from coursekit.base.files import NOTEBOOKS, parse_file
from coursekit.base.wording import listed, quoted
from coursekit.questions.building import complaint
from coursekit.questions.instances import Spec
from coursekit.questions.sheet_file import read_toml

FORMAT = 1
FILE_NAME = "course.toml"
_OUR_PAGES = ["practice", "mock-exam", "glossary"]


class _CourseSpec(Spec):
    format: int = Field(FORMAT, le=FORMAT)
    title: str = Field(min_length=1)
    chapters: list[str] = Field(min_length=1)
    pages: list[str] = _OUR_PAGES
    files: list[str] = []
    worked_editions: bool = False


class Plan(NamedTuple):
    """`chapters` and `pages` give each notebook's source: a lesson, a sheet, or a notebook of ours."""

    folder: Path
    title: str
    chapters: dict[str, Path]
    pages: dict[str, Path]
    files: list[str]
    worked_editions: bool


def read_plan(course: Path) -> Plan:
    """`course` is the folder, or its course.toml."""
    file = course if course.is_file() else course / FILE_NAME
    if not file.is_file():
        raise InputError(
            f"There is no {file}. `coursekit new {course}` writes a course to start from."
        )
    return parse_file(file, lambda text: _plan_of(text, file.parent))


def _plan_of(text: str, folder: Path) -> Plan:
    try:
        spec = _CourseSpec.model_validate(read_toml(text))
    except ValidationError as error:
        raise InputError(complaint(error)) from None
    chapters = [_source(entry, folder, "chapters") for entry in spec.chapters]
    pages = [_source(entry, folder, "pages") for entry in spec.pages]
    names = [_notebook_of(source).casefold() for source in [*chapters, *pages]]
    if twice := next((name for name in names if names.count(name) > 1), None):
        raise InputError(f"two chapters or pages would both be called {twice}. Rename one.")
    if START_PAGE in names[: len(chapters)]:
        raise InputError(f"chapters: {START_PAGE} is the start page. Rename that chapter.")
    if START_PAGE not in names:
        pages.append(NOTEBOOKS / START_PAGE)
    files = [_inside(folder, name, "files").relative_to(folder).as_posix() for name in spec.files]
    if notebook := next((name for name in files if name.endswith(".ipynb")), None):
        raise InputError(
            f"files: {notebook} is a notebook. Write it as a lesson, and list it in pages."
        )
    chapters_by_name, pages_by_name = (
        {_notebook_of(s): s for s in own} for own in (chapters, pages)
    )
    return Plan(folder, spec.title, chapters_by_name, pages_by_name, files, spec.worked_editions)


def _notebook_of(source: Path) -> str:
    return f"{source.stem}.ipynb"


def _source(entry: str, folder: Path, field: str) -> Path:
    if Path(entry).suffix.lower() in (".md", ".toml"):
        return _inside(folder, entry, field)
    ours = read_course()
    names = [Path(name).stem for name in (ours.chapters if field == "chapters" else ours.pages)]
    if entry not in names:
        raise InputError(
            f"{field}: there is no {quoted(entry)}. Give {listed(map(quoted, names), 'or')}; "
            "or a file of your own, with its ending: .md or .toml."
        )
    return NOTEBOOKS / f"{entry}.ipynb"


def _inside(folder: Path, name: str, field: str) -> Path:
    path = Path(name.replace("\\", "/"))
    if path.is_absolute() or ".." in path.parts:
        raise InputError(f"{field}: {name} is outside the course's folder. Move it in.")
    if not (folder / path).is_file():
        raise InputError(f"{field}: there is no file {folder / path}.")
    return folder / path
