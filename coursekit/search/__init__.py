"""Search over any `Problem`. Nothing here knows a particular puzzle."""
