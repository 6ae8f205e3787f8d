"""The program's start. What makes it quicker must be set before anything heavy is imported."""

import gc
import os


def main() -> None:
    # Importing and reading make millions of objects and few cycles, so the usual pace of collection is mostly waste.
    gc.set_threshold(2_000_000)
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # Starting its threads takes NumPy longer than ranking does.
    os.environ.setdefault("PYDANTIC_DISABLE_PLUGINS", "__all__")  # Looking for them reads every installed package.
    from rhymebook import cli

    try:
        cli.main()
    finally:
        gc.freeze()  # Python would otherwise go over every object again as it ends.


if __name__ == "__main__":
    main()
