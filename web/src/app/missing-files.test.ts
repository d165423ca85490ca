// Some hosts answer a request for a missing file with their index page, and call it a success.
import { expect, test } from "../../testing/player";

const indexPage = () =>
  new Response("<!doctype html>", { headers: { "Content-Type": "text/html; charset=utf-8" } });

test("Master plays without its data, and Go is given no page", async ({ player, device }) => {
  device.site.route(/master\.bin/, indexPage);
  await player.open({ opponent: "master", you: "black" });
  await player.computerMoves();
  expect(player.all("[data-stone=white]")).toHaveLength(1);
  expect(device.site.requests).toContain("tables/master.bin");
  expect(device.workers.calls).toEqual(["computer.move"]);
});

test("Master moves for Perfect without its pack", async ({ player, device }) => {
  device.site.route(/\.mtp$/, indexPage);
  await player.open({ opponent: "perfect", you: "black", start: ".../.../..../.../... w 6 6 0" });
  await player.computerMoves();
  expect(player.status).toContain("Perfect could not read its tables");
});
