"""A lesson is a Markdown file, which reads well in a diff. This makes its notebook."""

import ast
import json
import re
import sys
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from markdown_it import MarkdownIt
from nbformat import NotebookNode
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook
from pydantic import ValidationError

from coursekit.base.errors import InputError
from coursekit.base.wording import listed, quoted
from coursekit.questions.building import complaint
from coursekit.questions.code import Code
from coursekit.questions.instances import Spec
from coursekit.questions.page import as_markdown
from coursekit.questions.prose import with_images_inside
from coursekit.questions.sheet import Sheet
from coursekit.questions.sheet_file import read_toml
from coursekit.teaching.stamps import edition_of

COLLAPSED = {"jupyter": {"source_hidden": True}}
LINE = "line"
"""Until a notebook is saved, each cell's metadata has the line of the lesson where its text begins."""

_CONTENTS = "# Contents\n"
_MORE = "more"
_QUESTION_CELL = re.compile(r'sheet\["([^"\\]+)"\]')
_SECTION = re.compile(r"^## (.+)", re.MULTILINE)
_HEADING = re.compile(r"^(#+)[ \xa0]+(.*\S)[ \xa0]*$", re.MULTILINE)  # as pasted from a page
_FRONT_MATTER = re.compile(r"\A\s*\+\+\+ *\n(.*?)^\+\+\+ *$", re.DOTALL | re.MULTILINE)
_KEEP_GOING = """from coursekit import keep_going

keep_going()  # an error in one cell does not stop the others"""
_BETWEEN_CELLS = re.compile(r"^(?=##+ )|(?<=</details>)$", re.MULTILINE)


class _Front(Spec):
    teaches: str = ""


def at_line(line: int, complaint: object) -> InputError:
    return InputError(f"line {line}: {complaint}")


def notebook_of(lesson: str, folder: Path, *, is_chapter: bool) -> NotebookNode:
    """It has not been run. Images are looked for in `folder`."""
    front, text = _front_matter(_HEADING.sub(r"\1 \2", lesson))
    notebook: NotebookNode = new_notebook()
    notebook.cells = cells = list(_cells(text, folder))
    if not (cells and cells[0].cell_type == "markdown" and cells[0].source.startswith("# ")):
        raise at_line(
            cells[0].metadata[LINE] if cells else 1, "begin with a title, as in `# Search`."
        )
    if first := next((cell for cell in cells if cell.cell_type == "code"), None):
        _keep_going(first)
    name_cells(cells)
    sections = sections_of(notebook)
    more = [question_in(cell) for cell in cells if cell.metadata.get(_MORE)]
    notebook.metadata.coursekit = {
        "title": cells[0].source.partition("\n")[0][2:].replace("\\", "")
    }
    if is_chapter:
        pairs = [[*pair] for pair in sections.items()]
        notebook.metadata.coursekit |= {
            "chapter": front.model_dump(),
            "sections": pairs,
            "more": more,
        }
    for cell in cells:
        if cell.source == _CONTENTS:
            given = {"sections": sections} | ({"more": more} if more else {})
            options = (f"{name}={json.dumps(v, ensure_ascii=False)}" for name, v in given.items())
            cell.source += f"sheet.progress({', '.join(options)})"
    return notebook


def lesson_for(sheet: Sheet, name: str) -> str:
    """One that only asks every question of the sheet that opens by this name."""
    setup = f"# Setup\nfrom coursekit import open_sheet\n\nsheet = open_sheet({json.dumps(name)})"
    blocks = [f"# {as_markdown(sheet.title)}", f"```python collapsed\n{setup}\n```", "::: contents"]
    for number in sheet.progress().questions:
        blocks.append(f"::: question {number.replace(' ', '')}")
        for part in sheet:
            if part.stem.number == number and isinstance(part.kind, Code):
                check = f"sheet[{json.dumps(part.id)}].check({part.kind.answer.__name__})"
                blocks.append(f"```python\n{part.kind.stub()}\n\n\n{check}\n```")
    return "\n\n".join(blocks) + "\n"


def question_in(cell: NotebookNode) -> str | None:
    """The number of the question that a cell shows, if that is all that it does."""
    found = _QUESTION_CELL.fullmatch(cell.source) if cell.cell_type == "code" else None
    return found[1] if found else None


def sections_of(chapter: NotebookNode) -> dict[str, list[str]]:
    """Each heading's questions."""
    sections: dict[str, list[str]] = {}
    heading = ""
    for cell in chapter.cells:
        if cell.cell_type == "markdown":
            heading = [heading, *_SECTION.findall(cell.source)][-1]
        elif number := question_in(cell):
            sections.setdefault(heading, []).append(number)
    return sections


def _front_matter(lesson: str) -> tuple[_Front, str]:
    """Also the rest, in which each line keeps its number."""
    found = _FRONT_MATTER.match(lesson)
    if not found:
        if lesson.lstrip().startswith(("+++", "---")):
            raise at_line(1, "put the front matter between two lines of +++.")
        return _Front(), lesson
    lines_above = "\n" * lesson.count("\n", 0, found.start(1))
    try:
        front = _Front.model_validate(read_toml(lines_above + found[1]))
    except ValidationError as error:
        raise at_line(len(lines_above) + 1, complaint(error)) from None
    return front, "\n" * found[0].count("\n") + lesson[found.end() :]


def _cells(text: str, folder: Path) -> Iterator[NotebookNode]:
    lines, done = text.split("\n"), 0
    for start, end, cells in _code_blocks(text, lines):
        yield from _prose_cells(lines[done:start], done + 1, folder)
        yield from cells
        done = end
    yield from _prose_cells(lines[done:], done + 1, folder)


def _code_blocks(text: str, lines: list[str]) -> Iterator[tuple[int, int, list[NotebookNode]]]:
    """The range of lines of each fence or directive that gives cells, and those cells."""
    for token in MarkdownIt("commonmark").disable("html_block").parse(text):
        start, end = token.map or (0, 0)
        if token.type == "fence" and token.level == 0:
            inner = re.search(r"^```+ ?py", token.content, re.MULTILINE)
            is_closed = end > start + 1 and lines[end - 1].strip().startswith(token.markup)
            if not is_closed or (inner and token.markup == "```"):
                raise at_line(start + 1, f"this {token.markup} is never closed.")
            language, *options = token.info.lower().split() or [""]
            if language in ("python", "py", "python3"):
                yield start, end, [_code_cell(token.content.strip("\n"), options, start + 2)]
        elif token.type == "inline":
            for place in range(start, end):
                if lines[place].lstrip().startswith(":::"):
                    yield place, place + 1, _directed(lines[place], place + 1)


def _code_cell(code: str, options: list[str], line: int) -> NotebookNode:
    if options not in ([], ["collapsed"]):
        raise at_line(line - 1, f"only `collapsed` can follow `python`, not {quoted(options[-1])}.")
    # Jupyter shows the first line of a collapsed cell, so that line must make sense alone.
    if options and "\n" in code and not code.startswith("#"):
        code, line = f"# Click to see the code\n{code}", line - 1
    cell: NotebookNode = new_code_cell(
        code, metadata={**(COLLAPSED if options else {}), LINE: line}
    )
    return cell


def _directed(directive: str, line: int) -> list[NotebookNode]:
    metadata = {**COLLAPSED, LINE: line}
    match directive.strip(": \t").replace(",", " ").split():
        case [word] if word.lower() == "contents":
            return [new_code_cell(_CONTENTS, metadata=metadata)]
        case [word, *numbers] if numbers and word.lower() in ("question", "questions"):
            return _question_cells(numbers, metadata)
        case [word, *numbers] if numbers and word.lower() == _MORE:
            which = f"question{'s' * (len(numbers) > 1)} {as_markdown(listed(numbers))}"
            note = f"*More practice: the short path skips {which}.*"
            cells = _question_cells(numbers, {**metadata, _MORE: True})
            return [new_markdown_cell(note, metadata={LINE: line}), *cells]
    raise at_line(
        line, f"{quoted(directive.strip())} must be like `::: questions 1 2` or `::: contents`."
    )


def _question_cells(numbers: list[str], metadata: dict[str, object]) -> list[NotebookNode]:
    sources = (f"sheet[{json.dumps(number, ensure_ascii=False)}]" for number in numbers)
    return [new_code_cell(source, metadata=metadata) for source in sources]


def _prose_cells(lines: list[str], line: int, folder: Path) -> Iterator[NotebookNode]:
    """A heading starts a cell, since Jupyter folds a section by its cells.

    A folded answer ends one, since Jupyter leaves no space under it.
    """
    for piece in _BETWEEN_CELLS.split("\n".join(lines)):
        if piece.strip():
            first = line + piece.count("\n", 0, piece.index(piece.strip()))
            source = with_images_inside(piece.strip(), folder, first)
            yield new_markdown_cell(source, metadata={LINE: first})
        line += piece.count("\n")


def _keep_going(first: NotebookNode) -> None:
    """So that in any front end, a student's error costs only its own cell.

    It goes above any other package's import, since importing coursekit makes the course's own findable.
    """
    first.metadata["written"] = first.source
    lines = first.source.split("\n")
    place = _after_our_imports(first.source) or int(lines[0].startswith("#"))
    above, below = "\n".join(lines[:place]), "\n".join(lines[place:]).strip()
    first.source = f"{above}\n{_KEEP_GOING}\n{below}".strip()


def _after_our_imports(source: str) -> int:
    """The last line that imports coursekit, if only Python's own modules are imported above it."""
    last = 0
    with suppress(SyntaxError):  # which is reported later
        for statement in ast.parse(source).body:
            match statement:
                case ast.ImportFrom("coursekit"):
                    last = statement.end_lineno or 0
                case ast.ImportFrom(str(name)) | ast.Import([ast.alias(name)]) if (
                    name in sys.stdlib_module_names
                ):
                    continue
                case _:
                    break
    return last


def line_in_lesson(cell: NotebookNode, line_of_cell: int) -> int:
    """Where a line of a cell came from. The first cell has some lines that the lesson lacks."""
    written = cell.metadata.get("written", cell.source).split("\n")
    text = cell.source.split("\n")[line_of_cell - 1]
    is_moved = written[line_of_cell - 1 : line_of_cell] != [text]
    place = written.index(text) if is_moved and text in written else line_of_cell - 1
    is_directive = cell.id == "contents"
    return int(cell.metadata[LINE]) + (0 if is_directive else place)


def without_lines(notebook: NotebookNode) -> NotebookNode:
    """With nothing left in it of where its cells came from."""
    for cell in notebook.cells:
        cell.metadata = COLLAPSED if "jupyter" in cell.metadata else {}
    return notebook


def name_cells(cells: list[NotebookNode]) -> None:
    """By what they say, so that a change to one cell changes no other."""
    uses: Counter[str] = Counter()
    for cell in cells:
        digest = edition_of([cell.source])
        uses[digest] += 1
        number = question_in(cell) or ""
        if uses[digest] == 1 and re.fullmatch(r"[\w-]{1,50}", number, re.ASCII):
            cell.id = f"question-{number}"  # the start page links to it
        elif uses[digest] == 1 and cell.source == _CONTENTS:
            cell.id = "contents"
        elif uses[digest] == 1 and cell.source.endswith("\nchapters()"):
            cell.id = "chapters"  # a course puts its own list here
        else:
            cell.id = f"{digest}-{uses[digest]}"
