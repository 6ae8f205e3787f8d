"""The program's start. What makes it quicker must be set before anything heavy is imported."""

import gc
import os
import sys
from types import ModuleType


def main() -> None:
    # Importing and reading make millions of objects and few cycles, so the usual pace of collection is mostly waste.
    gc.set_threshold(2_000_000)
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # Starting its threads takes NumPy longer than ranking does.
    _do_without_pydantics_plugins()
    from rhymebook import cli

    try:
        cli.main()
    finally:
        gc.freeze()  # Python would otherwise go over every object again as it ends.


def _do_without_pydantics_plugins() -> None:
    """Looking for them reads every installed package, and their loader is slow to import even when they are off."""
    os.environ.setdefault("PYDANTIC_DISABLE_PLUGINS", "__all__")  # for the processes that share long work
    loader = ModuleType("pydantic.plugin._loader")
    vars(loader)["get_plugins"] = tuple
    sys.modules.setdefault(loader.__name__, loader)


if __name__ == "__main__":
    main()
