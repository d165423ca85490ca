import { poll, test } from "./player";

test("a screen reader's press, a counted click with no pointer, plays a point", async ({
  player,
  driver,
}) => {
  await player.begin("2 players");
  await driver.run((point) => {
    const press = new MouseEvent("click", { bubbles: true, cancelable: true, detail: 1 });
    document.querySelector(`[data-point=${point}]`)?.dispatchEvent(press);
  }, "d6");
  await poll(() => player.stones("white")).toEqual(["d6"]);
});
