"""Where the bundled data lives: inside the package in a wheel, beside `app/` in a checkout."""

import os
from functools import cache
from hashlib import sha256
from pathlib import Path

PACKAGE = Path(__file__).resolve().parent
_ROOT = PACKAGE / "data" if (PACKAGE / "data").is_dir() else PACKAGE.parent.parent

DEMO_EPISODES = _ROOT / "episodes"
LIBRARY = _ROOT / "market_events"
SCHEMAS = _ROOT / "schemas"

_IN_THE_LIBRARY = f"{LIBRARY}{os.sep}"


@cache
def code_stamp() -> str:
    """Changes with any of the package's code, released or not, so that what was worked out by other code is renewed."""
    return sha256(b"".join(path.read_bytes() for path in sorted(PACKAGE.rglob("*.py")))).hexdigest()


def is_bundled(path: str | Path) -> bool:
    return str(path).startswith(_IN_THE_LIBRARY)
