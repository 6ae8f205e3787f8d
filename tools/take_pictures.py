"""Retake the manual's pictures, in both languages. Usage: python tools/take_pictures.py [NAME]...

It needs Chromium and a Chinese font, as the browser tests do. The app runs on a scratch copy of the demo journal.
"""

import io
import os
import subprocess
import sys
import tempfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from unittest.mock import patch

from PIL import Image
from playwright.sync_api import sync_playwright

from rhymebook.i18n import _, language, speaking

ROOT = Path(__file__).parent.parent
sys.path.insert(0, str(ROOT / "tests"))

from browsing import CHROMIUM_FLAGS, Visitor, find_chromium, serving  # noqa: E402

IMAGES = ROOT / "docs" / "images"
WIDTH = 1280
LOCALES = {"en": "C.UTF-8", "zh": "zh_CN.UTF-8"}

# What is typed into the pages. All of it is invented.
TYPED = {
    "en": {
        "note": "The Fed has paused after a long run of hikes. Inflation is cooling, jobs are solid and stocks are "
        "rallying on hopes of a soft landing. We see no sign of a recession. The main risk is an oil shock.",
        "trigger": "Stocks are selling off and a client in a panic wants to sell everything",
        "decision": "Keep the allocation. Set aside a year of spending in cash, and talk again in a month.",
        "claim": "The index is higher in three months",
    },
    "zh": {
        "note": "美联储在连续加息后暂停加息。通胀回落，就业强劲，美股上涨，软着陆预期升温。"
        "目前没有衰退迹象。需警惕油价飙升的风险。",
        "trigger": "股市大跌，客户恐慌，想全部清仓",
        "decision": "维持现有配置，留出一年的生活开支，一个月后再谈。",
        "claim": "三个月后指数高于今天",
    },
}


def typed(what: str) -> str:
    return TYPED[language()][what]


def visit(tab: Visitor, page: str) -> Visitor:
    return tab.open(f"{page}{'&' if '?' in page else '?'}lang={language()}")


def scroll_to(tab: Visitor, label: str) -> None:
    """Bring the control with these words to the top of the window."""
    control = tab.main.get_by_text(label, exact=True).first
    tab.main.evaluate("(main, by) => main.scrollBy(0, by)", control.bounding_box()["y"] - 20)


def log(tab: Visitor) -> None:
    visit(tab, "log").type(_("What called for a decision?"), typed("trigger"))
    tab.type(_("What did you decide?"), typed("decision")).click(_("Forecast and review date"))
    tab.type(_("Claim"), typed("claim")).type(_("Probability"), "70%")


def like(tab: Visitor) -> None:
    visit(tab, "like").type(_("Describe the market in a few sentences"), typed("note"))


def analogues(tab: Visitor) -> None:
    like(tab)
    scroll_to(tab, _("Analogues"))


def handout(tab: Visitor) -> None:
    like(tab)
    tab.click(_("Report")).click(_("Client handout"))
    scroll_to(tab, _("Analogues"))


def today(tab: Visitor) -> None:
    visit(tab, "")
    tab.main.get_by_role("button", name=_("Settle"), exact=True).first.click()
    tab.settle()


def client(tab: Visitor) -> None:
    visit(tab, "clients").main.get_by_test_id("stPageLink-NavLink").first.click()
    tab.settle().click(_("Meeting brief"))


def falls(tab: Visitor) -> None:
    visit(tab, f"falls?index={'sp500' if language() == 'en' else 'csi300'}&depth=17")


def insights(tab: Visitor) -> None:
    visit(tab, "insights")


def meeting(tab: Visitor) -> None:
    visit(tab, "reviews").date(_("Decisions made from"), "2021-01-01").click(_("Start the meeting"))
    tab.main.get_by_text("1", exact=True).first.click()
    tab.settle()


# Each with the height of its window. The meeting writes to the journal, so it comes last.
PICTURES: dict[Callable[[Visitor], None], int] = {
    log: 900,
    like: 985,
    analogues: 1000,
    handout: 1000,
    today: 1140,
    client: 1000,
    falls: 1000,
    insights: 850,
    meeting: 760,
}


@contextmanager
def demo_app(locale: str) -> Iterator[str]:
    """Gives the address of the app, on the demo journal as someone with this locale gets it."""
    with tempfile.TemporaryDirectory() as scratch:
        folders = {name: f"{scratch}/{name}" for name in ("RHYMEBOOK_DIR", "RHYMEBOOK_CACHE", "XDG_CONFIG_HOME")}
        with patch.dict(os.environ, folders, LC_ALL=locale):
            subprocess.run([sys.executable, "-m", "rhymebook", "init", "--demo"], check=True, capture_output=True)
            with serving() as address:
                yield address


def save(tab: Visitor, path: Path) -> None:
    """With 256 colours, which a page of text does not miss, at a fraction of the size."""
    tab.page.mouse.move(WIDTH - 20, 100)  # off every control
    picture = Image.open(io.BytesIO(tab.settle().page.screenshot())).convert("RGB")
    picture.quantize(256, Image.Quantize.MEDIANCUT, dither=Image.Dither.NONE).save(path, optimize=True)
    print(f"{path.relative_to(ROOT)}: {path.stat().st_size // 1000} kB")


def main(names: list[str]) -> None:
    known = {stage.__name__: stage for stage in PICTURES}
    if set(names) - set(known):
        sys.exit(f"The pictures are: {', '.join(known)}")
    with sync_playwright() as playwright:
        flags = [*CHROMIUM_FLAGS, "--disable-lcd-text"]
        browser = playwright.chromium.launch(executable_path=find_chromium(), args=flags)
        for code, locale in LOCALES.items():
            with demo_app(locale) as address, speaking(code):
                for name in (name for name in known if name in names or not names):
                    tab = Visitor(browser, address, viewport={"width": WIDTH, "height": PICTURES[known[name]]})
                    known[name](tab)
                    save(tab, IMAGES / f"{name}{'' if code == 'en' else '.' + code}.png")
                    tab.context.close()


if __name__ == "__main__":
    main(sys.argv[1:])
