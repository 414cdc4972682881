"""Progress bars for long work. Set TQDM_DISABLE=1 to have none."""

from typing import Any


def progress_bar(description: str, total: int | None = None, unit: str = " nodes") -> Any:
    """A bar that appears only if the work lasts, and goes when it ends. Use it with `with`."""
    from tqdm.auto import tqdm

    return tqdm(desc=description, total=total, unit=unit, unit_scale=True, delay=0.4, leave=False)
