"""Finding the shipped folders, and reading users' files."""

from collections.abc import Callable
from os import PathLike
from pathlib import Path
from typing import TypeVar

from coursekit import limits
from coursekit.errors import InputError, LimitError

Parsed = TypeVar("Parsed")
FilePath = str | PathLike[str]

_PACKAGE = Path(__file__).parent
# A wheel holds data/ and notebooks/ inside the package; a checkout holds them beside it.
_SHIPPED = _PACKAGE if (_PACKAGE / "data").is_dir() else _PACKAGE.parent
DATA = _SHIPPED / "data"
NOTEBOOKS = _SHIPPED / "notebooks"


def parse_file(path: FilePath, parse: Callable[[str], Parsed]) -> Parsed:
    """Parse a UTF-8 text file, naming the file in any complaint."""
    file = Path(path)
    try:
        if file.stat().st_size > limits.FILE_BYTES:
            raise LimitError(f"{file} is larger than the limit of {limits.FILE_BYTES:,} bytes.")
        text = file.read_text(encoding="utf-8-sig")
    except UnicodeDecodeError:
        raise InputError(f"{file} is not UTF-8 text. Save it again as UTF-8.") from None
    except OSError as error:
        raise InputError(f"Cannot read {file}: {error.strerror}.") from None
    try:
        return parse(text)
    except InputError as error:
        raise InputError(f"{file}: {error}") from None
