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
  ({ hreflang, title, href }) => ({ tag: hreflang, name: title, catalogue: href }),
);

export const english = "en";

/** The first of the browser's languages that the site has, in that region's form or another's. */
export function browserLanguage(): string {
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
