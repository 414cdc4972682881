"""Each form reads one sort of answer as people type it, and writes it as short text."""
