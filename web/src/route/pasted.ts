import { type Route, routeOf } from "./route";

/** A link of this page, or of another site that has it. */
export interface Pasted {
  route: Route;
  /** The whole link, if it leads to another site. */
  elsewhere?: URL;
}

/**
 * The first link to a game, a live game, a puzzle or a player's seats in a message, which was pasted into the page at
 * the address `here`. A record with tags or comments is no message: its links are only mentioned.
 */
export function linkIn(text: string, here: string): Pasted | null {
  const found = /#(game|live|puzzle|seats&key)=[\w%&=-]*/.exec(text);
  const route = found && routeOf(found[0]);
  if (!route || /\[\w+ "|\{/.test(text.slice(0, found.index))) return null;
  const word =
    text
      .slice(0, found.index)
      .split(/[\s<>"]/)
      .at(-1) ?? "";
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
