import { poll, test } from "./player";

test("an invitation is made and joined, over a socket that the page's policy allows", async ({
  player,
  driver,
}) => {
  const invitation = (selector: string) => document.querySelector(selector)?.textContent ?? "";
  await driver.open(`${process.env.MORRIS_URL}#friend`);
  for (const name of ["Black", "Invite"]) await player.click(name);
  await poll(() => driver.run(invitation, "[data-code]")).toMatch(/^\d{4} \d{4}$/);

  // Without its seat, the same browser is the guest.
  const game = await driver.run((key) => {
    localStorage.removeItem(key);
    return location.hash;
  }, "morris.seats");
  await driver.open(`${process.env.MORRIS_URL}?guest${game}`);
  await player.click("Join");
  await player.play("d6");
  await poll(() => player.status()).toContain("Black is to move, but is away.");
  await driver.open(`${process.env.MORRIS_URL}?again${game}`);
  await poll(() => player.stones("white")).toEqual(["d6"]);
});
