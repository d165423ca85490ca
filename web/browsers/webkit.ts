import { spawn } from "node:child_process";
import { once } from "node:events";
import { WebDriver } from "selenium-webdriver";
import { Executor, HttpClient } from "selenium-webdriver/http/index.js";
import { DriverService } from "selenium-webdriver/remote/index.js";
import { findProgram } from "../e2e/programs";
import { type Driver, windowSize } from "./driver";

/** WebKitGTK's own small browser, over WebDriver. */
export async function startWebKit(): Promise<Driver> {
  const program = findProgram("WEBKIT_DRIVER", ["WebKitWebDriver"]);
  const screen = await startScreen();
  const env = {
    ...process.env,
    // The developer's own desktop and language stay out of it.
    DISPLAY: screen.display,
    GDK_BACKEND: "x11",
    DBUS_SESSION_BUS_ADDRESS: "disabled:",
    LC_ALL: "C.UTF-8",
    // With no graphics card, painting through OpenGL is the slow way.
    WEBKIT_SKIA_ENABLE_CPU_RENDERING: "1",
  };
  const service = new DriverService.Builder(program).setLoopback(true).setEnvironment(env).build();
  const executor = new Executor(service.start().then((address) => new HttpClient(address)));
  const browser = WebDriver.createSession(executor, {}, async () => {
    await service.kill();
    screen.stop();
  });
  await browser.manage().window().setRect(windowSize);
  return {
    open: (address) => browser.get(address),
    reload: () => browser.navigate().refresh(),
    run: (script, argument) => browser.executeScript(script, argument),
    stroke: (from, to) =>
      browser
        .actions()
        .move({ ...from, duration: 0 })
        .press()
        .move({ ...to, duration: 0 })
        .release()
        .perform(),
    picture: () => browser.takeScreenshot(),
    quit: () => browser.quit(),
  };
}

/** That browser needs a window, so it gets a screen that nobody sees. */
async function startScreen() {
  const size = `${windowSize.width}x${windowSize.height}x24`;
  const server = spawn(findProgram("XVFB", ["Xvfb"]), ["-displayfd", "1", "-screen", "0", size], {
    stdio: ["ignore", "pipe", "ignore"],
  });
  const [number] = await once(server.stdout, "data");
  return { display: `:${String(number).trim()}`, stop: () => server.kill() };
}
