"""Questions: reading an answer, judging it, and explaining the right one."""

from coursekit.questions import kinds, recipes  # noqa: F401  (these fill KINDS and RECIPES)
