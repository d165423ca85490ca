/**
 * Replaces the page with a notice in a browser older than those in browsers.json. It must run even
 * where the main script cannot be parsed, so it is built as ES5 and uses nothing newer.
 */

function isRecent(): boolean {
  return (
    "WebAssembly" in window &&
    // These came with the oldest Safari, Firefox and Chrome, in that order. Change them together.
    "DecompressionStream" in window &&
    "toSorted" in Array.prototype &&
    CSS.supports("color", "color-mix(in srgb, red, red)")
  );
}

/** The <link> that holds the notice, in the page's own language or else the browser's. */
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
