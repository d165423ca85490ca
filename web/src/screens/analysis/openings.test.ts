import { expect, test } from "../../../testing/player";

test("the openings are the analysis board of nine men's, whatever game is chosen", async ({
  player,
}) => {
  await player.goto();
  await player.choose("Six men's");
  await player.goto("#openings");
  expect(player.heading).toBe("Analysis board");
  expect(player.text(".source")).toBe("Exact");
  expect(player.text(".suggestion > span")).toBe("d6 (or 3 like it) takes a crossing.");
  await player.press("Other moves");
  expect(player.all(".suggestion, .options-list button")).toHaveLength(4);

  await player.play("d6 f4 b4");
  await player.press("Previous move");
  await player.reload();
  expect(player.stones).toEqual(["d6", "f4"]);
  await player.press("Next move");
  expect(player.stones).toEqual(["b4 d6", "f4"]);
  await player.press("Back");
  expect(player.address).toBe("#lessons");
});

test("an opening's address opens at its move", async ({ player, device }) => {
  device.workers.behaviour = "silent";
  await player.goto("#openings");
  await player.play("d6 f4 b4");
  await player.goto(player.address.replace("&analysis", "&openings&move=1"));
  expect(player.stones).toEqual(["d6", ""]);
  expect(player.address).toMatch(/&analysis&move=1$/);
  expect(player.isDisabled("Next move")).toBe(false);
});

test("the estimates stay until the opening's extract has come", async ({ player, device }) => {
  const mend = device.site.route(/opening\.mtp/, () => new Response("damaged"));
  await player.goto("#openings");
  await player.play("d6 f4 d2 b4 g4 d7");
  expect(player.text(".source")).toBe("Estimated");
  expect(player.all(".suggestion")).not.toEqual([]);
  mend();
  await player.tap("a4");
  expect(player.text(".source")).toBe("Exact");
});
