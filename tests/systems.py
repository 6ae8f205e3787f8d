"""What only some systems have."""

import sys

import pytest

needs_links = pytest.mark.skipif(sys.platform == "win32", reason="Windows lets only administrators make links.")
needs_posix = pytest.mark.skipif(sys.platform == "win32", reason="This is POSIX's own.")
