const controls = "a[href], button, input:enabled, select, textarea";

/**
 * Keeps the keyboard's focus in the page when the element that has it is removed. The focus then
 * moves to a game's board, a new screen's heading, or else the nearest control.
 */
export function keepFocus(root: Element): void {
  /** The element last used, and its ancestors. */
  let used: Element[] = [];
  const remember = (event: Event) => {
    used = event.composedPath().filter((it) => it instanceof Element);
  };
  // Safari does not focus a button that is clicked.
  for (const type of ["focusin", "click"]) root.addEventListener(type, remember, true);

  new MutationObserver(() => {
    const lost = used[0]?.isConnected === false && document.activeElement === document.body;
    // A game's heading holds the focus only until its board has loaded.
    const awaitsBoard = document.activeElement?.matches(".game > h1");
    if (!lost && !awaitsBoard) return;
    const near = awaitsBoard ? root : used.find((it) => it.isConnected);
    const next = ['.game [data-point][tabindex="0"]', "h1", controls]
      .map((selector) => near?.querySelector<HTMLElement>(selector))
      .find(Boolean);
    if (next?.matches("h1")) next.tabIndex = -1;
    // Scrolling to the heading would lose the place in a list that Back has returned to.
    next?.focus({ preventScroll: next.matches("h1") });
  }).observe(root, { childList: true, subtree: true });
}
