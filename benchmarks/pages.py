"""The pages' part of speed.py: the real server, and real Chromium."""

import re
import statistics
import sys
from collections.abc import Iterator
from pathlib import Path

from playwright.sync_api import Locator, sync_playwright

sys.path.append(str(Path(__file__).parents[1] / "tests"))
from browsing import CHROMIUM_FLAGS, Visitor, find_chromium, serving

# From the last click or key to the first frame after the server's last run for it.
STOPWATCH = """() => {
    const start = () => { window.began = performance.now() }
    for (const event of ["click", "keydown"]) document.addEventListener(event, start, true)
    const stop = () => requestAnimationFrame(() => { window.ended = performance.now() })
    new MutationObserver(stop).observe(document.body, {subtree: true, attributeFilter: ["data-test-script-state"]})
}"""


def in_the_browser(description: str, rounds: int) -> Iterator[tuple[str, float, str]]:
    times: dict[str, list[float]] = {}
    with sync_playwright() as playwright, serving() as address:
        tab = Visitor(playwright.chromium.launch(executable_path=find_chromium(), args=CHROMIUM_FLAGS), address)
        tab.page.set_default_timeout(300_000)
        tab.open().page.evaluate(STOPWATCH)
        for _ in range(1 + rounds):  # The first also pays for imports, and for what is then kept.
            for name in clicks(tab, description):
                tab.settle()
                times.setdefault(name, []).append(tab.page.evaluate("(ended - began) / 1000"))
                if times[name][-1] <= 0:
                    sys.exit(f"Nothing happened on “{name}”.")
        peak = server_peak_mb()
    usual = {name: statistics.median(taken[1:]) for name, taken in times.items()}
    for name, taken in times.items():
        print(f"    {name:<20} first {taken[0]:.2f} s, then {usual[name]:.2f} s", file=sys.stderr)
    yield "A click, median", statistics.median(usual.values()), "s"
    yield "A click, slowest", max(usual.values()), "s"
    yield "… on Calls or Insights, after a write", max(usual["Calls"], usual["Insights"]), "s"
    yield "The slowest first click since the app started", max(taken[0] for taken in times.values()), "s"
    yield "Peak memory of the app", peak, "MB"


def clicks(tab: Visitor, description: str) -> Iterator[str]:
    """Do each thing, and say what it was: every page of the sidebar, then the daily work."""
    sidebar = tab.page.get_by_test_id("stSidebar")
    if not sidebar.locator("a").last.is_visible():
        sidebar.locator("summary").click()
        tab.settle()
    for link in sidebar.locator("a").all()[::-1]:
        link.click()
        yield link.inner_text().split("\n")[-1][:20]
    for page in ("journal", "events", "clients", "patterns"):
        tab.follow(page).main.locator('a[href*="record"]').first.click()
        yield f"a record of {page}"
    sidebar.get_by_role("textbox").fill("bank shares")
    tab.page.keyboard.press("Enter")
    yield "searching"
    tab.follow("like").field("Describe the market in a few sentences").fill(
        f"{description}, {tab.page.evaluate('began')}"
    )
    tab.page.keyboard.press("Control+Enter")
    yield "finding analogues"
    tab.follow("log").type("What did you decide?", "Hold").field("What called for a decision?").fill(description)
    tab.page.keyboard.press("Control+Enter")
    yield "writing a decision"
    button(tab, "Save the decision").click()
    yield "saving it"
    button(tab.follow("today"), "Settle").click()
    tab.settle().type("What happened?", "As expected")
    button(tab, "Settle it").click()
    yield "settling one"


def button(tab: Visitor, label: str) -> Locator:
    return tab.main.locator("button:visible").filter(has=tab.page.get_by_text(label, exact=True)).first


def server_peak_mb() -> float:
    """The server is the one child of this process that runs Rhymebook."""
    children = " ".join(path.read_text() for path in Path("/proc/self/task").glob("*/children")).split()
    (server,) = (child for child in children if b"serve" in Path(f"/proc/{child}/cmdline").read_bytes().split(b"\0"))
    return int(re.findall(r"VmHWM:\s*(\d+)", Path(f"/proc/{server}/status").read_text())[0]) / 1024
