import { type Route, routeOf } from "./route";

/** A link to this site, or to another that hosts Morris. */
export interface Pasted {
  route: Route;
  /** The whole link, if it leads to another site. */
  elsewhere?: URL;
}

/**
 * Finds the first link to a game, a live game, a puzzle or a player's seats in a pasted text. `here`
 * is the page's own URL. A link after a record's tag or comment is only a mention, and is ignored.
 */
export function linkIn(text: string, here: string): Pasted | null {
  const found = /#(game|live|puzzle|seats&key)=[\w%&=-]*/.exec(text);
  const route = found && routeOf(found[0]);
  const before = text.slice(0, found?.index);
  if (!route || /\[\w+ "|\{/.test(before)) return null;
  const word = before.split(/[\s<>"]/).at(-1) ?? "";
  const page = (/https?:\/\/.*/i.exec(word) ?? /\w.*/.exec(word))?.[0];
  if (!page) return { route };
  try {
    const scheme = /^https?:/i.test(page) ? "" : `${new URL(here).protocol}//`;
    const link = new URL(scheme + page + found[0]);
    // A site's languages and invitations are pages in one folder.
    const same = new URL(".", link).href === new URL(".", here).href;
    return same ? { route } : { route, elsewhere: link };
  } catch {
    return null;
  }
}
