/** Runs ahead of the page's own script, so that the words arrive together with it and not after it. */
import { browserLanguage, languages } from "../messages/languages";

const href = languages.find(({ tag }) => tag === browserLanguage())?.catalogue;
if (href) {
  const wish = { rel: "preload", as: "fetch", crossOrigin: "anonymous", href };
  document.head.append(Object.assign(document.createElement("link"), wish));
}
