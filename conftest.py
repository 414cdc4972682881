"""Tests and notebook kernels start from an empty cache of their own, and show no progress bars."""

import os
import tempfile

_cache = tempfile.TemporaryDirectory(prefix="coursekit-tests-")
os.environ["COURSEKIT_CACHE"] = _cache.name
os.environ["TQDM_DISABLE"] = "1"


def pytest_unconfigure():
    _cache.cleanup()
