/** The ways from the game in progress to the screens that show it. None of them changes it. */
import type { App } from "../../features/app";
import { go } from "../../go/game";
import type { View } from "../../go/protocol";
import { analysisAt } from "../../route/game-at";
import type { Route } from "../../route/route";
import { clockOf } from "../../storage/library-game";

export function openRecord(app: App, more: Pick<Route<"record">, "move" | "share"> = {}): void {
  const rest = { screen: "record", from: "play", ended: Date.now(), ...more } as const;
  void open(app, (view) => ({ ...routeArguments(view), ...rest }));
}

export function openReview(app: App): void {
  void open(app, (view) => ({ screen: "review", ...routeArguments(view) }));
}

export function openAnalysis(app: App): void {
  void open(app, ({ save }) => analysisAt(go("record.line", save)));
}

async function open({ game, router }: App, routeOf: (view: View) => Route): Promise<void> {
  const view = await game.latestView();
  if (view) router.go(routeOf(view));
}

function routeArguments({ save, you, opponent, clock, scene: { turn } }: View) {
  const { link } = go("record.ofSession", save);
  return { link, you: you ?? undefined, opponent, ...clockOf({ clock, turn }) };
}
