import { afterEach, expect, test, vi } from "vitest";
import { keepAwake } from "./wake-lock";

afterEach(() => vi.unstubAllGlobals());

const settled = () => new Promise((done) => setImmediate(done));

function device() {
  const [locks, done] = [[], new AbortController()];
  const page = Object.assign(new EventTarget(), { hidden: false });
  const request = vi.fn(async () => {
    const lock = { released: false, release: () => Object.assign(lock, { released: true }) };
    locks.push(lock);
    return lock;
  });
  vi.stubGlobal("document", page);
  vi.stubGlobal("navigator", { wakeLock: { request } });
  const fire = (type: string) => page.dispatchEvent(new Event(type));
  const hide = (hidden: boolean) => {
    if (hidden) for (const lock of locks) lock.release();
    page.hidden = hidden;
    fire("visibilitychange");
  };
  const held = () => settled().then(() => locks.filter(({ released }) => !released).length);
  return { request, done, fire, hide, held };
}

test("one lock is held while the page is in sight, and none afterwards", async () => {
  const { done, fire, hide, held } = device();
  keepAwake(done.signal);
  fire("pointerup");
  expect(await held()).toBe(1);
  fire("pointerup");
  expect(await held()).toBe(1);
  hide(true);
  expect(await held()).toBe(0);
  hide(false);
  expect(await held()).toBe(1);
  done.abort();
  hide(false);
  expect(await held()).toBe(0);
});

test("a lock that is granted too late is given back", async () => {
  const { request, done, held } = device();
  keepAwake(done.signal);
  done.abort();
  expect([await held(), request.mock.calls.length]).toEqual([0, 1]);
});

test("a lock that is missing or refused is asked for again at the next press", async () => {
  const { request, done, fire, held } = device();
  vi.stubGlobal("navigator", {});
  keepAwake(done.signal);
  expect(await held()).toBe(0);
  vi.stubGlobal("navigator", { wakeLock: { request } });
  request.mockRejectedValueOnce(new DOMException("", "NotAllowedError"));
  fire("pointerup");
  expect(await held()).toBe(0);
  fire("pointerup");
  expect(await held()).toBe(1);
});
