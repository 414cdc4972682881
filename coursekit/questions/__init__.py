"""Questions: reading an answer, judging it, and explaining the right one."""
