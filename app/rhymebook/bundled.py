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
    digest = sha256()
    for folder, inner, names in os.walk(PACKAGE):  # Every command does this, and pathlib takes three times as long.
        inner[:] = sorted(set(inner) - {"__pycache__", "data"})
        for name in sorted(name for name in names if name.endswith(".py")):
            with open(f"{folder}/{name}", "rb", buffering=0) as file:  # noqa: PTH123
                digest.update(file.read())
    return digest.hexdigest()


def is_bundled(path: str | Path) -> bool:
    return str(path).startswith(_IN_THE_LIBRARY)
