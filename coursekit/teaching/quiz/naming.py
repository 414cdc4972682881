"""File names for students' ids."""

import re
from hashlib import sha256

_RESERVED = re.compile(r"con|prn|aux|nul|com\d|lpt\d", re.IGNORECASE)  # on Windows


def file_stem(student: str) -> str:
    """The id itself if it is a plain name on every system. If not, what is plain in it and a digest.

    >>> file_stem("s-01"), file_stem("../x")[:2]
    ('s-01', 'x-')
    """
    plain = re.sub(r"[^A-Za-z0-9_-]+", "-", student).strip("-")[:60]
    if plain == student and not _RESERVED.fullmatch(plain):
        return plain
    return f"{plain or 'student'}-{sha256(student.encode(errors='replace')).hexdigest()[:8]}"
