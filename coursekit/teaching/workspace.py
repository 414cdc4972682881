"""The student's own copy of the notebooks."""

import shutil
from dataclasses import dataclass
from pathlib import Path

from coursekit.errors import InputError
from coursekit.files import NOTEBOOKS

START_PAGE = "start.ipynb"


@dataclass(frozen=True)
class Copied:
    new: list[Path]
    kept: list[Path]


def default_folder() -> Path:
    """In a checkout, the folder that git ignores. Otherwise, one in the current folder."""
    in_checkout = (NOTEBOOKS.parent / "pyproject.toml").is_file()
    return (NOTEBOOKS.parent if in_checkout else Path.cwd()) / "my-notebooks"


def copy_notebooks(folder: Path) -> Copied:
    """Copy each notebook that the folder lacks. A file that is there is never touched."""
    if folder.resolve().is_relative_to(NOTEBOOKS.resolve()):
        raise InputError(f"{folder} holds the originals. Choose another folder to work in.")
    copied = Copied([], [])
    for original in sorted([*NOTEBOOKS.glob("*.ipynb"), *NOTEBOOKS.glob("solutions/*.ipynb")]):
        copy = folder / original.relative_to(NOTEBOOKS)
        if copy.exists() or copy.is_symlink():
            copied.kept.append(copy)
            continue
        # Renamed once whole: half a notebook would pass for the student's work next time.
        partial = copy.with_name(f".{copy.name}.part")
        try:
            copy.parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(original, partial)
            partial.rename(copy)
        except OSError as error:
            raise InputError(f"Cannot write {copy}: {error.strerror}.") from None
        copied.new.append(copy)
    return copied
