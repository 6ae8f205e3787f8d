"""The real app in real Chromium."""

import copy
import os
import re
import shutil
import socket
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path
from urllib.parse import urlsplit

from streamlit.proto.BackMsg_pb2 import BackMsg
from streamlit.proto.ForwardMsg_pb2 import ForwardMsg

# Chromium draws the address bar's list with a web page, in a new process for each visitor, even when headless.
_ADDRESS_BAR = "WebUIOmniboxPopup,WebUIOmniboxAimPopup,WebUIOmniboxFullPopup"
# Our list replaces Playwright's, so it repeats what keeps a tab predictable and Chromium from calling home.
_AS_PLAYWRIGHT = (
    "AvoidUnnecessaryBeforeUnloadCheckSync,DestroyProfileOnBrowserClose,PaintHolding,HttpsUpgrades,"
    "HttpsFirstBalancedModeAutoEnable,LensOverlay,MediaRouter,OptimizationHints,NetworkTimeServiceQuerying,"
    "AimEnabled,PreconnectToSearch"
)
CHROMIUM_FLAGS = [
    *("--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-quic"),
    "--disable-gpu",
    f"--disable-features={_ADDRESS_BAR},{_AS_PLAYWRIGHT}",
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost",
]
PATIENCE = 60_000  # ms
DESK = {"width": 1360, "height": 1400}
PRINTED = {}  # for each server's address, the one that it printed, which lets its owner in


def find_chromium():
    """The headless shell comes first: it starts sooner, and does not slow a tab down when another is opened."""
    names = (os.environ.get("CHROMIUM"), "chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")
    return next(filter(None, (shutil.which(name) for name in names if name)), None)


def live_in(home, monkeypatch):
    """Have the product, and any server started meanwhile, keep all its files in this folder."""
    monkeypatch.setenv("RHYMEBOOK_DIR", str(home / "book"))
    monkeypatch.setenv("RHYMEBOOK_CACHE", str(home / "cache"))
    monkeypatch.setenv("XDG_CONFIG_HOME", str(home / "config"))
    monkeypatch.setenv("LC_ALL", "C.UTF-8")


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


@contextmanager
def serving(*options, port=None, command=(sys.executable, "-m", "rhymebook")):
    """Run `rhymebook serve` on the workspace that the environment names; gives its address."""
    port = port or free_port()
    line = [*command, "serve", "--no-browser", "--port", str(port), *options]
    with subprocess.Popen(line, stdout=subprocess.PIPE) as server:
        try:
            printed = next((words for words in server.stdout if words.startswith(b"http")), None)
            assert printed, "the server stopped"
            address = f"http://127.0.0.1:{port}"
            PRINTED[address] = printed.decode().strip()
            yield address
        finally:
            server.terminate()


class Runs:
    """Follows a tab's socket, to tell whether the server still owes the page a run of the script."""

    def __init__(self, channel):
        self.channel = channel
        self.state = "asked"  # A page asks as soon as it connects.
        self.asked = 0
        self.have_overlapped = False
        channel.on("framesent", self._sent)
        channel.on("framereceived", self._received)

    def _sent(self, frame):
        if BackMsg.FromString(frame).HasField("rerun_script"):
            self.have_overlapped |= self.asked > 0 and self.state != "done"
            self.state = "asked"
            self.asked += 1

    def _received(self, frame):
        message = ForwardMsg.FromString(frame)
        if message.HasField("new_session"):
            self.state = "running"
        elif message.HasField("script_finished") and self.state == "running":
            self.state = "asked" if message.script_finished == ForwardMsg.FINISHED_EARLY_FOR_RERUN else "done"

    def wait(self):
        if self.state != "done":
            self.channel.wait_for_event("framereceived", lambda _frame: self.state == "done")


class Visitor:
    """One tab. Each action waits until the page has been drawn again."""

    def __init__(self, browser, address, *, as_owner=True, **options):
        self.address = address
        self.context = browser.new_context(**{"viewport": DESK, "locale": "en-GB", **options})
        if as_owner:
            self.let_in()
        self._start()

    def let_in(self):
        if self.address in PRINTED:
            self.context.request.get(PRINTED[self.address], max_redirects=0)

    def forget_all(self):
        """Become a stranger on a blank page, with no other tab."""
        for page in self.context.pages:
            if page != self.page:
                page.close()
        if self.page.url.startswith(self.address):
            self.page.evaluate("localStorage.clear(), sessionStorage.clear()")
        self.page.goto("about:blank")
        self.context.clear_cookies()
        self.received.clear()
        self.foreign_requests.clear()

    def another_tab(self):
        """A new tab in the same browser, with its cookies."""
        other = copy.copy(self)
        other._start()
        return other

    def _start(self):
        self.page = self.context.new_page()
        self.page.set_default_timeout(PATIENCE)
        self.page.add_init_script(path=Path(__file__).with_name("settling.js"))
        self.foreign_requests = []
        self.received = bytearray()  # all that the server has sent to the page
        self._runs = None
        self._loading = set()
        self.page.on("request", self._note)
        self.page.on("requestfinished", lambda request: self._loading.discard(request))
        self.page.on("requestfailed", lambda request: self._loading.discard(request))
        self.page.on("websocket", self._listen)
        self.main = self.page.get_by_test_id("stMain")

    def _listen(self, channel):
        self._runs = Runs(channel)
        self._loading.clear()  # A page that was left may never report the end of its requests.
        # Playwright works out a handler's signature for every frame, which is slow for a built-in.
        channel.on("framereceived", lambda frame: self.received.extend(frame))

    def _note(self, request):
        if request.resource_type == "script":  # Streamlit fetches the code of a widget when it first draws one.
            self._loading.add(request)
        if urlsplit(request.url).hostname not in (None, "127.0.0.1", "localhost"):
            self.foreign_requests.append(request.url)

    def open(self, path=""):
        self.page.goto(f"{self.address}/{path}")
        return self.drawn()

    def reload(self):
        self.page.reload()
        return self.drawn()

    def drawn(self):
        self.main.locator(".rb").first.wait_for()
        return self.settle()

    def settle(self):
        """Wait until the server has answered all that the page asked, and the page has drawn it."""
        heard = None
        while heard != len(self.received) or self._loading or self._runs.state != "done":  # A run may start another.
            self._runs.wait()
            heard = len(self.received)
            if self._runs.have_overlapped:
                # The server answers two requests with one run or with two, and no event says which.
                self._runs.have_overlapped = False
                self.page.wait_for_timeout(400)
            self.page.wait_for_function("whenStill()")
        assert not self.page.get_by_test_id("stException").count(), "the page raised an exception"
        return self

    def field(self, label):
        return self.main.locator("input, textarea").and_(self.main.get_by_label(label, exact=True)).first

    def type(self, label, text):
        self.field(label).fill(text)
        self.field(label).blur()
        return self.settle()

    def pick(self, label, text):
        """Choose from a list, or add to it."""
        box = self.page.get_by_role("combobox", name=label).first
        box.click()
        box.press_sequentially(text)
        self.page.get_by_role("option").filter(has_text=re.compile(rf"(^|\W){re.escape(text)}(\W|$)")).first.click()
        self.settle()
        self.page.evaluate("document.activeElement.blur()")
        return self.settle()

    def click(self, text, within=None, *, exact=True):
        """A button, link, segment or folded section, by its words."""
        controls = (within or self.page).locator("button:visible, a:visible, summary:visible, label:visible")
        controls.filter(has=self.page.get_by_text(text, exact=exact)).last.click()
        return self.settle()

    def date(self, label, day):
        self.main.get_by_test_id("stDateInput").filter(has_text=label).get_by_role("spinbutton").first.click()
        self.page.keyboard.type(day.replace("-", ""))
        self.main.locator("h1").first.click()
        return self.settle()

    def follow(self, name):
        """Go to a page by the sidebar, in whatever language."""
        sidebar = self.page.get_by_test_id("stSidebar")
        link = sidebar.locator("a").first if name == "today" else sidebar.locator(f'a[href$="{name}"]')
        if not link.is_visible():
            sidebar.locator("summary").click()
        link.click()
        return self.settle()

    def upload(self, path):
        with self._runs.channel.expect_event("framesent", lambda _frame: self._runs.state == "asked"):
            self.page.locator("input[type=file]").first.set_input_files(path)
        return self.settle()

    def download(self, text):
        with self.page.expect_download() as started:
            self.click(text)
        return started.value.path().read_bytes()

    @property
    def text(self):
        return self.main.inner_text().replace("\u2060", "")


class Visitors:
    """Lends out tabs on one server. A used one has Streamlit's scripts compiled, and opens a page much sooner."""

    def __init__(self, browser, address):
        self.browser, self.address = browser, address
        self._lent, self._spare = [], []

    def lend(self, *, as_owner=True, viewport=DESK):
        tab = self._spare.pop() if self._spare else Visitor(self.browser, self.address, as_owner=False)
        self._lent.append(tab)
        tab.page.set_viewport_size(viewport)
        if as_owner:
            tab.let_in()
        return tab

    def take_back(self):
        """Gives what their pages asked of other hosts."""
        lent, self._lent = self._lent[::-1], []
        foreign = [url for tab in lent for url in tab.foreign_requests]
        for tab in lent:
            if tab.page.is_closed():
                tab.context.close()
            else:
                tab.forget_all()
                self._spare.append(tab)
        return foreign
