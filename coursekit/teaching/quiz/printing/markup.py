"""Words and figures as Typst markup. Whatever a user wrote stays text."""

import re
from base64 import b64decode
from collections.abc import Iterable, Sequence
from functools import lru_cache
from hashlib import sha256
from itertools import groupby
from xml.etree import ElementTree

from markdown_it.tree import SyntaxTreeNode

from coursekit.base.wording import joined
from coursekit.figures.figure import Figure
from coursekit.figures.room import Room
from coursekit.figures.themes import THEMES
from coursekit.figures.writers.svg import for_xml, to_svg
from coursekit.questions import maths
from coursekit.questions.page import Aside, Block, Markdown, as_markdown, markdown
from coursekit.teaching.quiz.naming import PRIVATE

Files = dict[str, bytes]
"""Pictures, by their paths from the folder of sources."""

TO_WRITE_ON, TO_READ = 0.95, 0.62  # points for each pixel
_LARGEST = Room(487, 481)  # points, on either size of paper
_LONGEST_ALT = 300
# Signs that always mean something; a comment; a shorthand; and what begins a list or a heading.
_SPECIAL = re.compile(r"[\\#$*_`<>@\[\]~]|/(?=[/*]|$)|^ *\d+\.|^ *[-+=/]|-(?=[-?\d]|$)|\.(?=\.)")


def text(words: str) -> str:
    r"""Write plain words so that Typst shows them as they are.

    >>> print(text("#set a*b // 1"))
    \#set a\*b \// 1
    """
    one_line = re.sub(r"\s", " ", for_xml(words))
    return _SPECIAL.sub(lambda found: f"{found[0][:-1]}\\{found[0][-1]}", one_line)


def string(words: str) -> str:
    escaped = for_xml(words).replace("\\", "\\\\").replace('"', '\\"').replace("\n", "\\n")
    return f'"{escaped}"'


def indented(lines: Iterable[str]) -> str:
    """The inside of a pair of square brackets. Raw text is always in a string, so this changes none."""
    body = joined(filter(None, lines), "\n\n")
    return "\n" + re.sub(r"(?m)^(?=.)", "  ", body) + "\n"


class Writer:
    """Gathers the `files` that its markup needs."""

    def __init__(self) -> None:
        self.files: Files = {}

    def blocks(self, blocks: Sequence[Block], scale: float = TO_READ) -> list[str]:
        """Figures that follow one another share a row, as far as they fit."""
        pieces = []
        for are_figures, some in groupby(filter(None, blocks), lambda b: isinstance(b, Figure)):
            if are_figures:
                drawn = (self._figure(f, scale) for f in some if isinstance(f, Figure))
                pieces.append(f"#pictures({joined(drawn)})")
            else:
                pieces += map(self.words, some)
        return pieces

    def words(self, block: Block) -> str:
        markup, files = _words(block)
        self.files |= files
        return f"#small[{markup}]" if isinstance(block, Aside) else markup

    def _figure(self, figure: Figure, scale: float) -> str:
        svg = to_svg(figure.scene, theme=THEMES["print"]) + f"<!-- {PRIVATE} -->"
        file, page = _file(svg.encode(), "svg", self.files), figure.scene.page
        width = page.width * min(scale, _LARGEST.fit(page))
        return f"drawing({file}, width: {width:.0f}pt, alt: {string(figure.text[:_LONGEST_ALT])})"


def _file(content: bytes, ending: str, files: Files) -> str:
    name = f"figures/{sha256(content).hexdigest()[:12]}.{ending}"
    files[name] = content
    return string(name)


@lru_cache(maxsize=1_000, typed=True)  # most words are the same on every paper
def _words(block: Block) -> tuple[str, Files]:
    source = block if isinstance(block, Markdown) else as_markdown(str(block)).replace("\n", "  \n")
    files: Files = {}
    return _markup(SyntaxTreeNode(markdown().parse(source)), files), files


def _markup(node: SyntaxTreeNode, files: Files) -> str:
    """A call inside a line ends with a semicolon, or a bracket or a point after it would continue it."""
    parts = [_markup(child, files) for child in node.children]
    inner = joined(parts, "")
    match node.type:
        case "root" | "list_item" | "blockquote":
            return joined(parts, "\n\n")
        case "text":
            return text(node.content)
        case "code_inline":
            return f"#raw({string(node.content)});"
        case "fence" | "code_block":
            return f"#raw({string(node.content.rstrip())}, block: true)"
        case "softbreak":
            return " "
        case "hardbreak":
            return "#linebreak();"
        case "strong" | "heading" | "th":
            return f"#strong[{inner}];"
        case "em":
            return f"#emph[{inner}];"
        case "bullet_list" | "ordered_list":
            kind = "list" if node.type == "bullet_list" else "enum"
            return f"#{kind}({joined(f'[{part}]' for part in parts)})"
        case "tr":
            return joined(f"[{part}]" for part in parts)
        case "thead" | "tbody":
            return joined(parts)
        case "table":
            return f"#table(columns: {len(node.children[0].children[0].children)}, {joined(parts)})"
        case "maths":
            return _maths(node.content, files)
        case "image":
            return (
                f"#picture({_image(str(node.attrs['src']), files)}, alt: {string(node.content)});"
            )
    return inner


def _maths(marked: str, files: Files) -> str:
    """Its sizes are in ems, so that it grows and shrinks with the text round it."""
    picture = maths.drawn(marked)
    width, depth = (pixels / maths.TEXT_SIZE for pixels in (picture.width, picture.depth))
    fields = f"{_file(picture.svg.encode(), 'svg', files)}, width: {width:.2f}em, alt: {string(picture.tex)}"
    if picture.is_display:
        return f"#align(center, picture({fields}));"
    return f"#maths({fields}, depth: {depth:.2f}em);"


def _image(source: str, files: Files) -> str:
    media_type, _, encoded = source.partition(";base64,")
    content, ending = b64decode(encoded), media_type.partition("/")[2].removesuffix("+xml")
    if ending == "svg":  # in any encoding
        content = ElementTree.tostring(ElementTree.fromstring(content), "unicode").encode()
    return _file(content, ending, files)
