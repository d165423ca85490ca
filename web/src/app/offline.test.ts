// When a page lets a new version take over. e2e/offline.spec.ts has the real service worker.
import { afterEach, expect, test, vi } from "vitest";
import { TestTime } from "../../testing/clock";
import { idle } from "../../testing/idle";
import { applyUpdate } from "./offline";

/** Starts a page whose browser has a new version waiting. The test plays that version. */
async function startPage(fetching: Promise<unknown> = Promise.resolve()) {
  const [asked, ports] = [[], []];
  const waiting = {
    postMessage(message, [port]) {
      asked.push(message);
      ports.push(port);
    },
  };
  const serviceWorker = Object.assign(new EventTarget(), {
    controller: {},
    getRegistration: async () => ({ waiting }),
  });
  vi.stubGlobal("navigator", { serviceWorker });
  vi.stubGlobal("location", { reload: vi.fn() });
  vi.stubGlobal("document", { readyState: "complete" });
  vi.useFakeTimers({ toFake: ["Date"] });
  const [time, started] = [new TestTime(), vi.fn()];
  void applyUpdate(fetching, time.clock()).then(started);
  await idle();
  return {
    asked,
    time,
    started,
    async answer(alone: boolean) {
      ports.shift().postMessage(alone);
      await idle();
    },
    async takeOver() {
      serviceWorker.dispatchEvent(new Event("controllerchange"));
      await idle();
    },
  };
}

afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

test("a lone page has the new version take over, and reloads in place of starting", async () => {
  const page = await startPage();
  await page.answer(true);
  await page.answer(true);
  expect(page.asked).toEqual(["am I alone?", "take over"]);
  expect(location.reload).not.toHaveBeenCalled();
  await page.takeOver();
  await page.time.pass(5000);
  expect(location.reload).toHaveBeenCalledOnce();
  expect(page.started).not.toHaveBeenCalled();
});

test("beside another tab, the page starts as it is", async () => {
  const page = await startPage();
  await page.answer(false);
  expect(page.started).toHaveBeenCalled();
  expect(page.asked).toEqual(["am I alone?"]);
});

test("an update does not take over while the page is fetching", async () => {
  let fetched: (value?: unknown) => void;
  const page = await startPage(
    new Promise((resolve) => {
      fetched = resolve;
    }),
  );
  await page.answer(true);
  expect(page.asked).toEqual(["am I alone?"]);
  fetched();
  await idle();
  expect(page.asked).toEqual(["am I alone?", "take over"]);
});

test("an update that is slow to answer is never told to take over", async () => {
  const page = await startPage();
  await page.time.pass(1999);
  expect(page.started).not.toHaveBeenCalled();
  await page.time.pass(1);
  expect(page.started).toHaveBeenCalled();
  await page.answer(true);
  expect(page.asked).toEqual(["am I alone?"]);
});

test("an update that takes over too late does not reload the page", async () => {
  const page = await startPage();
  await page.answer(true);
  await page.time.pass(2000);
  expect(page.started).toHaveBeenCalled();
  await page.answer(true);
  await page.takeOver();
  expect(location.reload).not.toHaveBeenCalled();
});
