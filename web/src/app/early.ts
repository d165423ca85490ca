/**
 * Runs before anything is shown. The HTML has a first visit's start screen: this hides it from
 * everyone else, and notes a press that comes before the page's own script.
 */
import { firstLanguage, languages } from "../messages/languages";

function hasBeenHere(): boolean {
  try {
    return Object.keys(localStorage).some((key) => key.startsWith("morris."));
  } catch {
    return false;
  }
}

const [root, tag, returning] = [document.documentElement, firstLanguage(""), hasBeenHere()];
root.classList.add(returning || location.hash || tag !== root.lang ? "blank" : "drawn");

// The words then arrive together with the script, and not after it.
const href = languages.find((language) => language.tag === tag)?.catalogue;
if (href && !returning) {
  const wish = { rel: "preload", as: "fetch", crossOrigin: "anonymous", href };
  document.head.append(Object.assign(document.createElement("link"), wish));
}

addEventListener("click", ({ target }) => {
  const button = target instanceof Element && target.closest(".drawn button");
  if (!button) return;
  document.querySelector("[data-pressed]")?.removeAttribute("data-pressed");
  button.setAttribute("data-pressed", "");
});
