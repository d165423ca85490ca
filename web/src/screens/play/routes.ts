/** The ways from the game in progress to the screens that show it. None of them changes it. */
import { go } from "../../go/game";
import type { View } from "../../go/protocol";
import { analysisAt } from "../../route/game-at";
import type { Route } from "../../route/route";
import { timing } from "../../storage/library-game";

function played({ save, you, opponent, clock, scene: { turn } }: View) {
  const { link } = go("record.ofSession", save);
  return { link, you: you ?? undefined, opponent, ...timing({ clock, turn }) };
}

export function recordOf(view: View, share?: true): Route<"record"> {
  return { screen: "record", ...played(view), from: "play", ended: Date.now(), share };
}

export function reviewOf(view: View): Route {
  return { screen: "review", ...played(view) };
}

export function analysisOf({ save }: View): Route {
  return analysisAt(go("record.line", save));
}
