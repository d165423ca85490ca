/** The four tabs, and which screens belong to each. */
import { isEmbedded, pathTo, type Route, type ScreenName } from "./route";

/** Each is named after its own screen. */
export const tabs = ["start", "people", "lessons", "progress"] as const;
export type Tab = (typeof tabs)[number];

/** The addresses that lead to a part of a tab's own screen. */
const parts: { [Name in ScreenName]?: Tab } = {
  friend: "people",
  endgames: "lessons",
  games: "progress",
};

/** The tab whose own screen a route shows, if any. */
export function tabShownBy({ screen }: Route): Tab | undefined {
  return parts[screen] ?? tabs.find((tab) => tab === screen);
}

/** The tab that a route lies under. A game that came in a link, or its review, lies under none. */
export function tabAbove(route: Route): Tab | undefined {
  const top = pathTo(route).find((above) => above !== "home") ?? route;
  return tabShownBy(top) ?? ("link" in top ? undefined : "start");
}

export const isWall = (route: Route) => route.screen === "room" && route.show === "wall";

/** A game has no tabs, whether it is played here, live or by message. Nor has an embed or a wall. */
export function hasTabs(route: Route): boolean {
  if (route.screen === "play" || route.screen === "live") return false;
  if (isEmbedded(route) || isWall(route)) return false;
  return route.screen !== "record" || (route.from !== "play" && route.from !== "message");
}
