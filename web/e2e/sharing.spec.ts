// How the game is found and handed on: its pages, embedded boards, pictures and paper.
import { readFileSync } from "node:fs";
import { exportSite, test } from "./host";
import { catalogue, expect, languages, type Player, released } from "./player";
import { typeInto } from "./typing";

const pageOf = (tag: string) => (tag === "en" ? "./" : `${tag}.html`);
const meta = (page, name: string) => page.locator(`meta[property="${name}"], meta[name="${name}"]`);

test.describe("without scripts", () => {
  test.use({ javaScriptEnabled: false });

  test("every language has a page that names the others, and an invitation has its preview", async ({
    host,
    page,
    morris,
  }) => {
    host.site = exportSite(morris, "--url", host.address);
    const whole = (name: string) => new URL(name, host.address).href;
    for (const tag of languages) {
      const { title, description, tagline } = catalogue(tag);
      await page.goto(pageOf(tag));
      await expect(page).toHaveTitle(title);
      await expect(page.getByText(tagline)).toBeVisible();
      await expect(meta(page, "description")).toHaveAttribute("content", description);
      const head = await page.evaluate(() => ({
        others: [...document.querySelectorAll("link[hreflang]")].map((it) => it.href),
        own: document.querySelector("link[rel=canonical]").href,
        manifest: document.querySelector("link[rel=manifest]").href,
        data: JSON.parse(document.querySelector("[type='application/ld+json']").textContent),
      }));
      expect(head).toMatchObject({ own: whole(pageOf(tag)), data: { name: title } });
      expect(new Set(head.others)).toEqual(new Set(languages.map(pageOf).map(whole)));
      expect(await (await page.request.get(head.manifest)).json()).toMatchObject({ name: title });
      const picture = await meta(page, "og:image").getAttribute("content");
      await expect(await page.request.get(picture)).toBeOK();
      expect(String(host.site.get("sitemap.xml"))).toContain(`<loc>${head.own}</loc>`);
    }

    await page.goto("invitation-fr.html");
    const title = catalogue("fr")["site.invitation"];
    await expect(meta(page, "og:title")).toHaveAttribute("content", title);
  });
});

test("a language's page speaks it whatever the browser's, and fetches no other", async ({
  host,
  player,
  page,
}) => {
  const asked = [];
  host.offers = (name) => asked.push(name) > 0;
  await page.goto("tr.html");
  player.language = "tr";
  await player.press("Play");
  await player.ready();
  await expect(player.button("Undo")).toBeVisible();
  const catalogues = asked.flatMap((name) => name.match(/(?<=assets\/)\w+(?=-\w+\.json)/) ?? []);
  expect(new Set(catalogues)).toEqual(new Set(["tr"]));
});

/** Puts the code that Embed gives into another page of the host. */
async function embed(host, player: Player) {
  await player.press("Embed");
  const field = player.page.getByRole("textbox", { name: "link" });
  await expect(field).toHaveValue(/^<iframe/);
  const code = await field.inputValue();
  host.site = new Map(host.site).set("class.html", Buffer.from(`<!doctype html>${code}`));
  await player.page.goto("class.html");
  return player.page.frameLocator("iframe");
}

test("an embedded game is stepped through, and leaves the player's own alone", async ({
  host,
  player,
  page,
}) => {
  await player.open({ moves: "d6 f4" });
  await player.menu("Share");
  const frame = await embed(host, player);
  await frame.getByRole("button", { name: "Next move" }).click();
  await expect(frame.locator("[data-point][data-stone]")).toHaveCount(1);
  await expect(frame.getByRole("button", { name: "Back", exact: true })).toBeHidden();
  await expect(frame.getByRole("link", { name: "Open" })).not.toHaveAttribute("href", /embed/);
  await page.goto("./");
  await player.expectStones("d6", "f4");
});

test("an embedded study has its variations and notes", async ({ host, player, page }) => {
  await page.goto("./#open");
  await typeInto(
    page.getByRole("textbox"),
    '[Title "Two ways"] 1. d6 f4 (1... b4 {Just as good.}) *',
  );
  await player.press("Open");
  await player.press("Share");
  const frame = await embed(host, player);
  await expect(frame.getByRole("heading", { name: "Two ways" })).toBeVisible();
  await frame.getByRole("button", { name: "1...b4" }).click();
  await expect(frame.locator("[data-point=b4]")).toHaveAttribute("data-stone", "black");
  await expect(frame.getByText("Just as good.")).toBeInViewport();
  await frame.getByRole("button", { name: "Previous move" }).click();
  await expect(frame.locator("[data-point][data-stone]")).toHaveCount(1);
});

test("a position is saved as a picture of its stones", async ({ player, page }) => {
  await page.goto(`./${released("link-game.txt")}`);
  await player.ready();
  const board = await page.locator(".board").boundingBox();
  const spots = [];
  for (const color of ["white", "black"]) {
    const { x, y } = await player.spot((await player.points(`[data-stone=${color}]`)).slice(0, 2));
    spots.push([(x - board.x) / board.width, (y - board.y) / board.width]);
  }
  await player.press("Share");
  const [file] = await Promise.all([page.waitForEvent("download"), player.press("Picture")]);
  expect(file.suggestedFilename()).toMatch(/^morris-[\d-]+\.png$/);
  const [white, black] = await page.evaluate(
    async ([png, spots]) => {
      const bytes = Uint8Array.from(atob(png), (letter) => letter.charCodeAt(0));
      const picture = await createImageBitmap(new Blob([bytes]));
      const { width, height } = picture;
      const canvas = new OffscreenCanvas(width, height).getContext("2d");
      canvas.drawImage(picture, 0, 0);
      return spots.map(([x, y]) => canvas.getImageData(x * width, y * width, 1, 1).data[1]);
    },
    [readFileSync(await file.path(), "base64"), spots],
  );
  expect(white).toBeGreaterThan(180);
  expect(black).toBeLessThan(80);
});

test("a sheet of puzzles prints with its answers apart, and a blank board on one page", async ({
  player,
  page,
}) => {
  const pages = async (format: string) =>
    (await page.pdf({ format })).toString("latin1").match(/\/Type \/Page\b/g).length;
  await page.goto("./#puzzle=sets");
  await player.chooseRow("Sheets to print");
  await expect(page.locator(".tasks li")).toHaveCount(6);
  await expect(page.locator(".answers b")).toHaveText(Array(6).fill(/^[a-g]\d/));
  const first = await page.locator(".answers").textContent();
  await player.press("Other puzzles");
  await expect(page.locator(".answers")).not.toHaveText(first);
  expect([await pages("A4"), await pages("Letter")]).toEqual([2, 2]);
  await player.choose("Blank board");
  expect([await pages("A4"), await pages("Letter")]).toEqual([1, 1]);
});
