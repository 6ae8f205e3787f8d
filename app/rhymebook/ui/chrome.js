// Streamlit has no setting for any of this. It drops a script that holds a less-than sign, so there is none here.
window.rhymebook ??= (() => {
  const browserLocale = navigator.language;
  const changed = new WeakMap(); // for a text node: what Streamlit wrote, and what we made of it
  let places = new Map();

  function reworded(text, words) {
    for (const [theirs, ours] of words) {
      const [before, after] = theirs.split("{text}");
      if (after === undefined ? text === theirs : text.startsWith(before) && text.endsWith(after)) {
        return ours.replace("{text}", () => text.slice(before.length, text.length - (after ?? "").length));
      }
    }
    return text;
  }

  function reword() {
    for (const [place, words] of places) {
      for (const element of document.querySelectorAll(place)) {
        const nodes = document.createTreeWalker(element, NodeFilter.SHOW_TEXT);
        for (let node; (node = nodes.nextNode()); ) {
          const last = changed.get(node);
          const theirs = last?.ours === node.data ? last.theirs : node.data;
          const ours = reworded(theirs, words);
          if (ours !== node.data) {
            changed.set(node, { theirs, ours });
            node.data = ours;
          }
        }
      }
    }
  }

  function speak({ language, words }) {
    const locale = browserLocale.startsWith(language) ? browserLocale : { en: "en-GB", zh: "zh-CN" }[language];
    document.documentElement.lang = locale;
    Object.defineProperty(navigator, "language", { value: locale, configurable: true }); // The date picker reads it.
    places = new Map(words.map(([place]) => [place, []]));
    for (const [place, ...pair] of words) places.get(place).push(pair);
    reword();
  }

  // On a phone the sidebar covers the page that it has just led to.
  function closeSidebar() {
    if (matchMedia("(max-width: 767px)").matches) {
      document.querySelector("[data-collapsed=false] [data-testid=stSidebarCollapseButton] button")?.click();
    }
  }

  // A download is made from the page as last drawn. So a click on one waits until what was just typed has been taken in.
  const app = document.querySelector("[data-testid=stApp]");
  const isIdle = () => app.dataset.testScriptState === "notRunning";
  let isTyped = false; // since the last run began
  let heldDownload = null; // the key of its button, which may be drawn anew meanwhile
  let patience; // the timer after which it is let go anyway

  function releaseDownload() {
    if (!heldDownload || isTyped || !isIdle()) return;
    const button = document.querySelector(`.${CSS.escape(heldDownload)} button`);
    heldDownload = null;
    clearTimeout(patience);
    button?.click();
  }

  function holdDownload(event) {
    const element = event.target.closest("[data-testid=stDownloadButton]")?.closest("[class*=st-key-]");
    if (!element || (isIdle() && !isTyped)) return;
    event.stopPropagation();
    heldDownload = [...element.classList].find((name) => name.startsWith("st-key-"));
    if (document.activeElement.matches("textarea, input")) document.activeElement.blur(); // A tap may not leave it.
    clearTimeout(patience);
    patience = setTimeout(() => { // Typing that changed nothing starts no run.
      isTyped = false;
      releaseDownload();
    }, 3000);
  }

  // The second half of a double click could land on the next card's button, or cut short the run of the first.
  let pressed = null; // the button whose run has not ended

  function dropSecondClick(event) {
    const button = event.target.closest("[data-testid=stButton] button");
    if (!button) return;
    if (event.detail > 1 || button === pressed) event.stopPropagation();
    pressed = button;
  }

  // Streamlit sends a field's text when the cursor leaves it, and a reload or a closed tab does not wait for that.
  let unsent = null; // the field last typed into
  let pause;

  function sendUnsent() {
    const key = unsent?.closest("[class*=st-key-kept-]")?.className.match(/st-key-(kept-\w+)/)[1];
    if (key && unsent.isConnected) navigator.sendBeacon(`/_unsent/${key}`, unsent.value);
    unsent = null;
  }

  function noteTyping({ target }) {
    unsent = target.matches("textarea, [data-testid=stTextInput] input") ? target : null;
    clearTimeout(pause);
    pause = setTimeout(() => unsent === document.activeElement && sendUnsent(), 1000);
  }

  // So that a tab which nobody touches does not go on showing records to someone who is no longer let in.
  async function checkStanding() {
    const drawnFor = document.querySelector(".rb-standing")?.title;
    const answer = drawnFor && (await fetch("/_standing", { cache: "no-store" }).catch(() => null));
    if (answer?.ok && (await answer.text()) !== drawnFor) location.reload();
  }

  // In a list that also takes new names, Enter would add half a name. It takes the one that fits, or waits for more.
  let lastKey = "";

  function completeName(event) {
    const { key, target, isComposing } = event;
    const isChosen = lastKey.startsWith("Arrow");
    lastKey = key;
    if (key !== "Enter" || isChosen || isComposing) return;
    if (!document.querySelector("[role=option][data-key=__creatable__]")) return;
    const others = [...document.querySelectorAll("[role=option]:not([data-key=__creatable__])")];
    // The new name is what Enter takes unless another is highlighted. Its own highlight comes some frames late.
    if (others.some((option) => "focused" in option.dataset)) return;
    const fitting = others.filter(({ textContent }) => textContent.toLowerCase().includes(target.value.toLowerCase()));
    if (fitting.length) event.stopPropagation();
    if (fitting.length === 1) fitting[0].click();
  }

  document.addEventListener("keydown", completeName, true);
  setInterval(checkStanding, 3000);
  document.addEventListener("click", dropSecondClick, true);
  document.addEventListener("input", noteTyping, true);
  window.addEventListener("pagehide", sendUnsent);

  new MutationObserver(() => {
    if (!isIdle()) isTyped = false;
    else pressed = null;
    releaseDownload();
  }).observe(app, { attributeFilter: ["data-test-script-state"] });
  document.addEventListener("input", () => (isTyped = true), true);
  document.addEventListener("click", holdDownload, true);

  new MutationObserver(reword).observe(document.body, { subtree: true, childList: true, characterData: true });
  document.addEventListener("click", ({ target, ctrlKey, metaKey }) => {
    if (target.closest("[data-testid=stSidebar] a")) closeSidebar();
    // Streamlit goes back to the top for another page, but not for another record or step on the same one.
    if (!ctrlKey && !metaKey && target.closest("[data-testid=stPageLink-NavLink], .st-key-next-step button")) {
      document.querySelector("[data-testid=stMain]").scrollTo(0, 0);
    }
  });
  document.addEventListener("keyup", ({ key, target }) => {
    if (key === "Enter" && target.closest("[data-testid=stSidebar] input")) closeSidebar();
  });
  return { speak };
})();
