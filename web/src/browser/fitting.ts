/** A text of up to this many characters always fits, so an ordinary move costs no measuring. */
const shortText = 70;

/** The sizes to try, as fractions of the usual one. */
const scales = [1, 0.94, 0.88, 0.82, 0.76, 0.7, 0.64];

/**
 * Shrinks a changing text to fit a box of fixed size, until the result is called. While the text is
 * shrunk, the box has the attribute `data-tight`, and its styles scale the text by `--fit`.
 */
export function keepFitted(box: HTMLElement): () => void {
  const fit = () => {
    box.removeAttribute("data-tight");
    box.style.removeProperty("--fit");
    if ((box.textContent?.length ?? 0) <= shortText) return;
    for (const scale of scales) {
      if (box.scrollHeight <= box.clientHeight) return;
      box.toggleAttribute("data-tight", true);
      box.style.setProperty("--fit", String(scale));
    }
  };
  const [changes, sizes] = [new MutationObserver(fit), new ResizeObserver(fit)];
  changes.observe(box, { characterData: true, childList: true, subtree: true });
  sizes.observe(box);
  return () => {
    changes.disconnect();
    sizes.disconnect();
  };
}
