import type { Route } from "../../route/route";
import type { Choices } from "../../storage/settings";
import type { App } from "../app";

/** Starts a game, and returns its route. The given choices stay chosen, so that Home shows them too. */
export function startGame({ game, settings }: App, choices: Partial<Choices>): Route {
  settings.choose(choices);
  void game.start(settings.chosen);
  return { screen: "play" };
}
