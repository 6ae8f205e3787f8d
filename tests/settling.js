// Runs before the page's own scripts. `whenStill()` resolves once the page has nothing left to do by itself.
(() => {
  const SHORT = 400; // ms. Streamlit puts off sending and drawing by less; longer timers are for toasts and pings.
  const { setTimeout: set, clearTimeout: clear } = window;
  const timers = new Set();

  window.setTimeout = (work, delay = 0, ...values) => {
    const timer = set(() => (timers.delete(timer), work(...values)), delay);
    if (delay <= SHORT) timers.add(timer);
    return timer;
  };
  window.clearTimeout = (timer) => (timers.delete(timer), clear(timer));

  // With no graphics card, painting the shimmer of a loading page costs more than the app does.
  const still = new CSSStyleSheet();
  still.replaceSync("*, ::before, ::after { animation: none !important; transition: none !important; }");
  document.adoptedStyleSheets = [still];

  // A section that folds is animated by script, and opens fully only when that ends.
  const { animate } = Element.prototype;
  Element.prototype.animate = function (frames) {
    return animate.call(this, frames, 1);
  };
  const isFolding = (animation) => animation.constructor === Animation && animation.playState === "running";

  const isStill = () =>
    !timers.size &&
    document.querySelector("[data-testid=stApp][data-test-script-state=notRunning]") &&
    !document.querySelector("[data-testid=stSkeleton], [data-stale=true]") &&
    !document.getAnimations().some(isFolding);

  // React may finish a change in the frame after it, so one still frame is not enough.
  window.whenStill = async () => {
    for (let frames = 0; frames < 2; frames = isStill() ? frames + 1 : 0) {
      await new Promise(requestAnimationFrame);
    }
    return true;
  };
})();
