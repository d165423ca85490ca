/**
 * Runs before anything is shown. The HTML holds the start screen of a first visit. This hides it from
 * other visitors, and marks a button that is pressed before the main script runs, for mount.ts.
 */
import { firstLanguage, languages } from "../messages/languages";

function hasBeenHere(): boolean {
  try {
    return Object.keys(localStorage).some((key) => key.startsWith("morris."));
  } catch {
    return false;
  }
}

const root = document.documentElement;
const tag = firstLanguage("");
const returning = hasBeenHere();
root.classList.add(returning || location.hash || tag !== root.lang ? "blank" : "drawn");

// Preloading the messages spares the start screen a second round of downloads.
const href = languages.find((language) => language.tag === tag)?.catalogue;
if (href && !returning) {
  const attributes = { rel: "preload", as: "fetch", crossOrigin: "anonymous", href };
  document.head.append(Object.assign(document.createElement("link"), attributes));
}

addEventListener("click", ({ target }) => {
  const button = target instanceof Element && target.closest(".drawn button");
  if (!button) return;
  document.querySelector("[data-pressed]")?.removeAttribute("data-pressed");
  button.setAttribute("data-pressed", "");
});
