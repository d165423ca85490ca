// Tests of live play: a player whose site has a live server, with a script for its answers.
import { vi } from "vitest";
import { idle } from "./idle";
import { test as base, type Player } from "./player";
import type { TestLiveServer } from "./socket";

export { expect, fixture } from "./player";
export { liveGame } from "./socket";

/** The secret that the device has from the start. */
export const secret = "ffeeddccbbaa99887766554433221100";

export const test = base.extend<{ server: TestLiveServer }>({
  server: [
    ({ device }, use) => {
      device.store("seats", JSON.stringify({ version: 2, name: "", secret, secrets: [], asOf: 0 }));
      device.liveServer.start();
      return use(device.liveServer);
    },
    { auto: true },
  ],
});

/** Puts a game on the server, and opens the page on it. */
export async function openLive(player: Player, game) {
  await player.device.liveServer.update(game);
  await player.goto(`#live=${game.id}`);
}

/** The name of a side's chip, such as "Bo: black, 9 stones, 1:00, here". */
export const chip = (player: Player, color: string) =>
  player.one(`[data-chip=${color}]`).getAttribute("aria-label");

/** Hides the page, or shows it again. */
export async function setHidden(hidden: boolean) {
  vi.spyOn(document, "hidden", "get").mockReturnValue(hidden);
  document.dispatchEvent(new Event("visibilitychange", { bubbles: true }));
  await idle();
}
