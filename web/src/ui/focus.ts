/** Keeps the keyboard's focus from falling out of the page when the element that has it goes. */

const controls = "a[href], button, input:enabled, select, textarea";

/** Watches a tree. Focus moves to the board of a game, the heading of a new screen, or what lies nearest. */
export function keepFocus(root: Element): void {
  /** The element last used, and its ancestors. */
  let used: Element[] = [];
  const note = (event: Event) => {
    used = event.composedPath().filter((it) => it instanceof Element);
  };
  // Safari does not focus a button that is clicked.
  for (const type of ["focusin", "click"]) root.addEventListener(type, note, true);

  new MutationObserver(() => {
    const lost = used[0]?.isConnected === false && document.activeElement === document.body;
    // A game's heading only stands in for a board that has yet to load.
    const parked = document.activeElement?.matches(".game > h1");
    if (!lost && !parked) return;
    const near = parked ? root : used.find((it) => it.isConnected);
    const next = ['.game [data-point][tabindex="0"]', "h1", controls]
      .map((selector) => near?.querySelector<HTMLElement>(selector))
      .find(Boolean);
    if (next?.matches("h1")) next.tabIndex = -1;
    // A list that Back returns to keeps its place.
    next?.focus({ preventScroll: next.matches("h1") });
  }).observe(root, { childList: true, subtree: true });
}
