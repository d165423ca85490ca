export interface Language {
  tag: string;
  /** What it calls itself. */
  name: string;
  /** The address of its messages. */
  catalogue: string;
}

/** The build lists them in the page's head. */
export const languages: Language[] = Array.from(
  document.querySelectorAll<HTMLLinkElement>("link[rel=messages]"),
  ({ lang, title, href }) => ({ tag: lang, name: title, catalogue: href }),
);

export const english = "en";

/** Names one of a language's files, as tools/site does. */
export function fileIn(tag: string, stem: string, extension: string): string {
  return (tag === english ? stem : `${stem}-${tag}`) + extension;
}

/** Whether this is a page such as de.html. The front page uses the player's language instead. */
export function onLanguagePage(): boolean {
  return document.documentElement.dataset.page === "language";
}

/** Changes the page in the address, and loads nothing. */
export function replacePage(page: string): void {
  history.replaceState(history.state, "", page + location.search + location.hash);
}

/** The language to start in, given the one that the player has chosen, if any. */
export function firstLanguage(chosen: string): string {
  return onLanguagePage() ? document.documentElement.lang : chosen || browserLanguage();
}

/** The first of the browser's languages that the site has. An exact region is preferred. */
function browserLanguage(): string {
  const tags = languages.map(({ tag }) => tag);
  const matches = navigator.languages.flatMap((wanted) => [
    ...tags.filter((tag) => tag === wanted),
    ...tags.filter((tag) => sameLanguage(tag, wanted)),
  ]);
  return matches[0] ?? english;
}

/** The browser's own form of a language, so that a British player gets British dates. */
export function regional(tag: string): string {
  return navigator.languages.find((wanted) => sameLanguage(tag, wanted)) ?? tag;
}

function sameLanguage(a: string, b: string): boolean {
  return a.split("-")[0] === b.split("-")[0];
}
