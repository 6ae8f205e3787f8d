import gc
import os
import shutil
from contextlib import ExitStack

import pytest
from hypothesis import HealthCheck, settings

from browsing import CHROMIUM_FLAGS, PATIENCE, Visitors, find_chromium, live_in, serving
from commanding import Command
from rhymebook import i18n
from rhymebook.journal.setup import initialise
from rhymebook.storage.config import device_folder

gc.set_threshold(200_000)  # As the app has it: at the usual pace, collecting takes a tenth of the time.

settings.register_profile(
    "seeded",
    max_examples=int(os.environ.get("EXAMPLES", "100")),
    derandomize=True,
    database=None,
    deadline=None,
    suppress_health_check=[HealthCheck.too_slow, HealthCheck.function_scoped_fixture],
)
settings.load_profile("seeded")


@pytest.hookimpl(wrapper=True)
def pytest_xdist_auto_num_workers():
    """One more than there are cores, since a worker often waits for a page's frame or for the disk."""
    return (yield) + 1


def pytest_collection_modifyitems(items):
    """Browser tests first, since they are the long ones."""
    items.sort(key=lambda item: "browser" not in getattr(item, "fixturenames", ()))


@pytest.fixture(autouse=True)
def _private_home(request, tmp_path, monkeypatch):
    """No test touches the user's own workspace, cache or config.

    A server keeps to one folder, so a test that visits the app gets that one, emptied. What the server has open stays:
    the index, which follows the files, and the device's id.
    """
    if "visit" in request.fixturenames:
        live_in(home := request.getfixturevalue("served_home"), monkeypatch)
        for folder in (home / "book", home / "config"):
            if folder.exists():
                shutil.rmtree(folder)
        device_folder().mkdir(parents=True)
        (device_folder() / "device.yaml").write_text("device: a0000000\n")
    else:
        live_in(tmp_path, monkeypatch)
    with i18n.speaking("en"):
        yield


@pytest.fixture
def book():
    return initialise(library=False)


@pytest.fixture
def library_book():
    return initialise()


@pytest.fixture
def demo_book():
    return initialise(demo=True)


@pytest.fixture
def run():
    """The real `rhymebook` command, on the test's workspace."""
    return Command()


@pytest.fixture(scope="session")
def browser():
    if not (chromium := find_chromium()):
        # CI installs it, so there its absence is a failure.
        (pytest.fail if os.environ.get("CI") else pytest.skip)("Chromium is not on PATH; set CHROMIUM to its path")
    from playwright.sync_api import expect, sync_playwright

    expect.set_options(timeout=PATIENCE)
    # No page lives to repay optimising any but its busiest code, or collecting its garbage often.
    tuning = "--no-turbofan --invocation-count-for-maglev=5000 --min-semi-space-size=32 --initial-old-space-size=400"
    flags = [*CHROMIUM_FLAGS, f"--js-flags={tuning} --no-flush-bytecode --no-memory-reducer"]
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium, args=flags)


@pytest.fixture(scope="session")
def served_home(tmp_path_factory):
    return tmp_path_factory.mktemp("served")


@pytest.fixture(scope="session")
def server(served_home):
    """The address of the app. It starts on a workspace of its own making, which each test then replaces."""
    with ExitStack() as running:
        with pytest.MonkeyPatch.context() as patch:
            live_in(served_home, patch)
            address = running.enter_context(serving())
        yield address


@pytest.fixture(scope="session")
def visitors(browser, server):
    return Visitors(browser, server)


@pytest.fixture
def visit(visitors):
    """Open a tab on the app, which serves the test's workspace. No page may ask anything of another host."""
    yield lambda path="", **options: visitors.lend(**options).open(path)
    assert visitors.take_back() == []
