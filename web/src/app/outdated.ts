/**
 * Tells a browser older than those in browsers.json that it is. It runs just before the page's own
 * script, and where that cannot even be parsed: it is built as ES5, and uses nothing newer.
 */

function isRecent(): boolean {
  return (
    "WebAssembly" in window &&
    // Each of these came with the version stated for Safari, Firefox and Chrome in turn.
    "DecompressionStream" in window &&
    "toSorted" in Array.prototype &&
    CSS.supports("color", "color-mix(in srgb, red, red)")
  );
}

/** The entry of the page's head for its own language, or else the first of the browser's that has one. */
function languageLink(): Element | undefined {
  var page = document.documentElement;
  return (page.getAttribute("data-page") === "language" ? [page.lang] : [])
    .concat(navigator.languages || [navigator.language], "en")
    .map((tag) => document.querySelector(`link[lang|="${tag.split("-")[0]}"]`))
    .filter((link) => link !== null)[0];
}

function replacePage(root: Element | null, link: Element | undefined): void {
  if (!root || !link) return;
  var notice = document.createElement("p");
  notice.className = "unloaded";
  notice.setAttribute("role", "alert");
  notice.lang = link.getAttribute("lang") || "";
  notice.textContent = link.getAttribute("data-outdated");
  document.body.replaceChild(notice, root);
}

if (!isRecent()) replacePage(document.getElementById("app"), languageLink());
