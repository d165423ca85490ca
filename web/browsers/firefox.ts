import { launch } from "puppeteer-core";
import { findProgram } from "../e2e/programs";
import { type Driver, windowSize } from "./driver";

/** Firefox without a window, over WebDriver BiDi. */
export async function startFirefox(): Promise<Driver> {
  const browser = await launch({
    browser: "firefox",
    executablePath: findProgram("FIREFOX", ["firefox-esr", "firefox"]),
    defaultViewport: windowSize,
    args: [`--window-size=${windowSize.width},${windowSize.height}`],
    extraPrefsFirefox: {
      // With no names to look up, it reaches only the tests' server.
      "network.dns.disabled": true,
      "intl.accept_languages": "en",
      // Every frame is drawn in software.
      "layout.frame_rate": 20,
      // It would start spare processes for tabs that never come.
      "dom.ipc.processPrelaunch.enabled": false,
    },
  });
  const [page = await browser.newPage()] = await browser.pages();
  return {
    open: (address) => page.goto(address),
    reload: () => page.reload(),
    run: (script, argument) => page.evaluate(script, argument),
    async stroke(from, to) {
      await page.mouse.move(from.x, from.y);
      await page.mouse.down();
      await page.mouse.move(to.x, to.y);
      await page.mouse.up();
    },
    picture: () => page.screenshot({ encoding: "base64" }),
    quit: () => browser.close(),
  };
}
