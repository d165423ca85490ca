// Searches for faults of layout. Each runs in the page, so it can use nothing from outside itself.

/** Lists each text that is cut off, leaves its control or row, or lies on something else. */
export function misplacedTexts(): string[] {
  const slack = 1.5;
  const intersection = (a, b) => ({
    left: Math.max(a.left, b.left),
    right: Math.min(a.right, b.right),
    top: Math.max(a.top, b.top),
    bottom: Math.min(a.bottom, b.bottom),
  });
  const hasArea = ({ left, right, top, bottom }) => right - left > slack && bottom - top > slack;
  const leaves = (a, b, sides) =>
    (sides.includes("x") && (a.left < b.left - slack || a.right > b.right + slack)) ||
    (sides.includes("y") && (a.top < b.top - slack || a.bottom > b.bottom + slack));

  /** What clips an element: a clip path, or the frames of the boxes around it. Ancestors are asked once. */
  const known = new Map([[document.body, { byPath: false, frames: [] }]]);
  const clipping = (element) => {
    if (known.has(element)) return known.get(element);
    const { byPath, frames } = clipping(element.parentElement);
    const { clipPath, overflowX, overflowY } = getComputedStyle(element);
    const fixed = (overflowX === "auto" ? "" : "x") + (overflowY === "auto" ? "" : "y");
    const own = overflowX === "visible" ? [] : [{ frame: element.getBoundingClientRect(), fixed }];
    known.set(element, { byPath: byPath || clipPath !== "none", frames: [...own, ...frames] });
    return known.get(element);
  };
  /** What is meant to lie above the page is compared only with itself. */
  const layer = (element) =>
    element.closest(".menu-list, .toast, .call, .typed, .offers, .last, .tab-bar");
  const hidden = (element) =>
    element.closest("svg, option, textarea, .pieces") ||
    !element.checkVisibility({ opacityProperty: true, visibilityProperty: true }) ||
    element.getBoundingClientRect().height === 0 ||
    clipping(element).byPath;

  const faults = new Set<string>();
  const screen = { left: 0, right: innerWidth };
  /** The part of a box that is not scrolled away. Anything else that hides it is a fault. */
  const inSight = (box, element, cutOff) => {
    let seen = box;
    for (const { frame, fixed } of clipping(element).frames) {
      if (hasArea(seen) && leaves(seen, frame, fixed)) cutOff();
      seen = intersection(seen, frame);
    }
    if (hasArea(seen) && leaves(seen, screen, "x")) cutOff();
    return seen;
  };

  const lines = [];
  const range = new Range();
  const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    const { data, parentElement: element } = texts.currentNode;
    // A friend's name may be of any length, and its chip or card ends it with an ellipsis.
    if (!data.trim() || hidden(element) || element.closest("[data-here], .waiting small")) continue;
    const text = data.trim().slice(0, 30);
    const control = element.closest("button, label, .chip")?.getBoundingClientRect();
    range.selectNodeContents(texts.currentNode);
    for (const { left, right, top, bottom, height } of range.getClientRects()) {
      // A line's box is taller than its letters.
      const box = { left, right, top: top + height / 5, bottom: bottom - height / 5 };
      if (control && leaves(box, control, "xy")) faults.add(`"${text}" leaves its control`);
      lines.push({
        text,
        element,
        box: inSight(box, element, () => faults.add(`"${text}" is cut off`)),
      });
    }
  }
  const things = [
    ...document.querySelectorAll("button, select, textarea, input, .board, .tray, .graph"),
  ]
    .filter((element) => !hidden(element))
    .map((element) => ({
      text: element.className || element.localName,
      element,
      box: inSight(element.getBoundingClientRect().toJSON(), element.parentElement, () => {}),
      owner: element.closest("label") ?? element,
    }));
  for (const button of document.querySelectorAll(".button")) {
    const [box, row] = [button, button.parentElement].map((it) => it.getBoundingClientRect());
    if (!hidden(button) && row.width > 0 && leaves(box, row, "x"))
      faults.add(`"${button.textContent}" leaves its row`);
  }
  const everything = [...lines, ...things];
  for (const line of lines) {
    for (const other of everything) {
      if (other === line || !hasArea(intersection(line.box, other.box))) continue;
      if (!other.owner?.contains(line.element) && layer(other.element) === layer(line.element))
        faults.add(`"${line.text}" lies on "${other.text}"`);
    }
  }
  return [...faults];
}

/** Lists what reaches out of the window, or has text that its box cannot hold. */
export function overflowingParts(): string[] {
  const parts = document.querySelectorAll("button:not([data-point]), label, h1, .board, .chip");
  const overflows = (part) => {
    const { left, right, height } = part.getBoundingClientRect();
    if (height < 2 || part.closest(".graded-moves, .typed")) return false;
    return left < 0 || right > innerWidth + 1 || part.scrollWidth > part.clientWidth + 1;
  };
  const names = [...parts].filter(overflows).map((part) => part.outerHTML.slice(0, 80));
  if (document.documentElement.scrollWidth > innerWidth) names.push("the page");
  return names.map((name) => `${name} overflows`);
}

/** Lists what reaches into one of a phone's insets, and cannot be scrolled out of it. */
export function partsInInsets(insets: Record<"top" | "right" | "bottom" | "left", number>) {
  // A page that does not ask for the whole screen is kept clear by the browser.
  if (!document.querySelector("meta[content*='viewport-fit=cover']")) return [];
  const { clientWidth, scrollHeight } = document.documentElement;
  const scrolls = (part: Element | null): boolean =>
    part !== null && (getComputedStyle(part).overflowY === "auto" || scrolls(part.parentElement));
  return Array.from(
    document.querySelectorAll("h1, p, a, button, label, select, .board, .tray, .graded-moves"),
  )
    .filter((part) => part.checkVisibility() && !part.closest(".unseen, .graded-moves > *"))
    .filter((part) => {
      const { top, right, bottom, left } = part.getBoundingClientRect();
      // The tabs do not scroll with the page.
      const [above, height] = part.closest(".tab-bar") ? [0, innerHeight] : [scrollY, scrollHeight];
      const across = Math.min(left - insets.left, clientWidth - insets.right - right);
      const down = Math.min(top + above - insets.top, height - insets.bottom - bottom - above);
      return across < -0.5 || (down < -0.5 && !scrolls(part.parentElement));
    })
    .map((part) => `${part.outerHTML.slice(0, 80)} is in an inset`);
}
