/**
 * A route names a screen and carries all its arguments. It is written in the address after the #, as
 * in `#lesson=mills&task=2`, so that the page works on any static host and under any sub-path.
 */
import {
  type Color,
  colorValues,
  type Opponent,
  opponentValues,
  type Variant,
  variantValues,
} from "../go/protocol";

/** A game's link, and how many of its moves are on the board. Without `move`, all are. */
interface AtMove {
  link: string;
  move?: number;
}

/** Who played a game on this device, and by what clock. With two players there is no `you`. */
interface Players {
  you?: Color;
  opponent?: Opponent;
  clock?: string;
  /** It was lost on time. */
  flag?: true;
}

/** It may stand alone in another site's page. */
interface Embeddable {
  embed?: true;
}

const audiences = ["watchers", "device"] as const;
const origins = ["play", "past", "message", "file"] as const;

interface Arguments {
  start: object;
  play: object;
  /** `clock` is the time control of the invitation that is being made. */
  people: { clock?: string };
  progress: object;
  ladder: object;
  /** "More games". It leads on to a game, or back to the invitation if the player is `inviting`. */
  variants: { inviting?: true };
  /** People, at the invitation. */
  friend: { clock?: string };
  /** A `pass` brings a seat from another device. `for` shows a link to hand out in place of the board. */
  live: { id: string; pass?: string; for?: (typeof audiences)[number] };
  /**
   * The id "new" makes one. `show` names a part of it, such as "wall", and `number` the member or
   * tournament of that. A `pass` gives a place in it, or a sight of its wall.
   */
  room: { id: string; show?: string; number?: number; pass?: string };
  /** Shows the link that holds this device's seats. With a `key`, it is such a link. */
  seats: { key?: string };
  lessons: object;
  /** Tasks are counted from 1. */
  lesson: { id: string; task?: number };
  puzzles: object;
  /** The next puzzle comes from `set`, or else from all. The id may be "today", "next" or "sets". */
  puzzle: Embeddable & { id: string; set?: string };
  /** A page of the puzzles of a set, counted from 1, or else a `blank` board. */
  print: { set?: string; page?: number; blank?: Variant };
  /** One of the player's own mistakes, by the link of its position. */
  mistake: { link: string };
  openings: Partial<AtMove>;
  /** A chapter of the middle game's course. */
  middlegame: { id: string };
  endgames: object;
  endgame: { id: string };
  drill: { id: string };
  games: object;
  open: object;
  /**
   * Without `from`, the game came in a link. `ended` is in milliseconds since 1970. `thread` tells
   * a game by message from others with the same moves.
   */
  record: AtMove &
    Players &
    Embeddable & { from?: (typeof origins)[number]; ended?: number; share?: true; thread?: string };
  /** An `abandoned` game was claimed from a player who had left. */
  review: AtMove & Players & { abandoned?: true };
  /**
   * The link may be a study's, whose variations' moves are counted after those of its main line.
   * `step` has closed a mill, and waits for its capture. `study` is its id in the library.
   */
  analysis: Partial<AtMove> & Embeddable & { step?: string; study?: string };
  setup: AtMove;
}

export type ScreenName = keyof Arguments;
export type Route<Name extends ScreenName = ScreenName> = {
  [N in Name]: { screen: N } & Arguments[N];
}[Name];

/** Whether a text has the form of a time control. Go checks its limits. */
export function isTimeControl(text: string): boolean {
  return /^\d{1,5}\+\d{1,3}$/.test(text);
}

const count = (text: string) => (/^\d{1,15}$/.test(text) ? Number(text) : undefined);
const word = (text: string) => (text && text.length <= 64 ? text : undefined);
const timeControl = (text: string) => (isTimeControl(text) ? text : undefined);
const yes = () => true as const;
const oneOf =
  <Value>(values: readonly Value[]) =>
  (text: string) =>
    values.find((value) => value === text);

const toPeople = (): Route => ({ screen: "people" });
const toProgress = (): Route => ({ screen: "progress" });
const toLessons = (): Route => ({ screen: "lessons" });
const toPuzzleSets = (): Route => ({ screen: "puzzle", id: "sets" });
const players = {
  you: oneOf(colorValues),
  opponent: oneOf(opponentValues),
  clock: timeControl,
  flag: yes,
};

/** For each screen: the argument that it needs, how its others are parsed, and the screen above it. */
const screens: {
  [Name in ScreenName]: {
    needs?: keyof Arguments[Name];
    optionalLink?: true;
    parse?: { [Key in keyof Arguments[Name]]?: (text: string) => Arguments[Name][Key] | undefined };
    parent?: (route: Route<Name>) => Route | undefined;
  };
} = {
  start: {},
  play: {},
  people: { parse: { clock: timeControl } },
  progress: {},
  ladder: {},
  variants: { parse: { inviting: yes }, parent: (route) => route.inviting && toPeople() },
  friend: { parse: { clock: timeControl } },
  live: {
    needs: "id",
    parse: { pass: word, for: oneOf(audiences) },
    parent: (route) => (route.for ? { screen: "live", id: route.id } : toPeople()),
  },
  room: {
    needs: "id",
    parse: { show: word, number: count, pass: word },
    parent: ({ id, show }) => (show ? { screen: "room", id } : toPeople()),
  },
  seats: { parse: { key: String }, parent: toPeople },
  lessons: {},
  lesson: { needs: "id", parse: { task: count }, parent: toLessons },
  puzzles: { parent: toLessons },
  puzzle: { needs: "id", parse: { set: word, embed: yes }, parent: toLessons },
  print: { parse: { set: word, page: count, blank: oneOf(variantValues) }, parent: toPuzzleSets },
  mistake: { needs: "link", parent: toPuzzleSets },
  openings: { optionalLink: true, parse: { move: count }, parent: toLessons },
  middlegame: { needs: "id", parent: toLessons },
  endgames: {},
  endgame: { needs: "id", parent: () => ({ screen: "endgames" }) },
  drill: { needs: "id", parent: toLessons },
  games: {},
  open: { parent: toProgress },
  review: { needs: "link", parse: { move: count, ...players, abandoned: yes } },
  analysis: {
    optionalLink: true,
    parse: { move: count, step: word, study: word, embed: yes },
    parent: toLessons,
  },
  setup: {
    needs: "link",
    parse: { move: count },
    parent: (route) => ({ ...route, screen: "analysis" }),
  },
  // It comes last, since a link that names no other screen is shown on this one.
  record: {
    needs: "link",
    parse: {
      move: count,
      ...players,
      from: oneOf(origins),
      ended: count,
      share: yes,
      embed: yes,
      thread: word,
    },
    parent: ({ from }) =>
      from === "past" ? { screen: "games" } : from === "message" ? toPeople() : undefined,
  },
};

/** Every address with a game in it begins as a shared link does, so any of them can be pasted as one. */
const linkPrefix = "#game=";
const studyPrefix = "#game=s";

export function addressOf(route: Route): string {
  const { screen, link, id, ...rest }: { screen: ScreenName; link?: string; id?: string } = route;
  const parts = Object.entries<string | number | boolean | undefined>({
    game: link?.slice(linkPrefix.length),
    [screen]: id ?? screen !== "record",
    ...rest,
  }).flatMap(([name, value]) => {
    if (value === undefined || value === false) return [];
    return value === true ? name : `${name}=${encodeURIComponent(value)}`;
  });
  return `#${parts.join("&")}`;
}

/** Parses an address. It ignores unknown or invalid arguments, and gives null if no screen is named. */
export function routeOf(address: string): Route | null {
  const given = new URLSearchParams(address.slice(1));
  const link = given.has("game") ? linkPrefix + given.get("game") : undefined;
  for (const [screen, { needs, optionalLink, parse = {} }] of Object.entries(screens)) {
    const needed = needs === "id" ? word(given.get(screen) ?? "") : link;
    if ((!given.has(screen) && screen !== "record") || (needs && !needed)) continue;
    // A messenger may have cut "&analysis" off a study's link, and no other screen shows a study.
    if (screen === "record" && link?.startsWith(studyPrefix)) return routeOf(`${address}&analysis`);
    const route: Record<string, unknown> = needs ? { screen, [needs]: needed } : { screen };
    if (optionalLink && link) route.link = link;
    for (const [name, parser] of Object.entries<(text: string) => unknown>(parse)) {
      const value = given.has(name) ? parser(given.get(name) ?? "") : undefined;
      if (value !== undefined) route[name] = value;
    }
    return route as Route;
  }
  return null;
}

export function isEmbedded(route: Route): boolean {
  return "embed" in route;
}

/** The screens that lead down to a route, from the top. "home" is the start screen or the game. */
export function pathTo<Name extends ScreenName>(route: Route<Name>): (Route | "home")[] {
  if (route.screen === "start" || route.screen === "play" || "embed" in route) return [];
  const parent = screens[route.screen].parent?.(route);
  return parent ? [...pathTo(parent), parent] : ["home"];
}
