// A device that the page runs on in a test: its storage, time, workers and connection to the site.
import { vi } from "vitest";
import { later } from "../src/app/Screens";
import { coachProgram } from "../src/go/coach";
import { gameProgram } from "../src/go/game";
import { StorageArea } from "../src/storage/area";
import { TestTime } from "./clock";
import { idle } from "./idle";
import { TestSite } from "./site";
import { TestLiveServer } from "./socket";
import { FakeDatabase, FakeStorage } from "./storage";
import { TestWorkers } from "./workers";

export class Device {
  readonly time = new TestTime();
  readonly site = new TestSite();
  readonly liveServer = new TestLiveServer(this.site, this.time);
  readonly workers = new TestWorkers();
  readonly storage = new FakeStorage();
  readonly database = new FakeDatabase();
  /** The files that the page has saved. */
  readonly downloads: { name: string; content: Blob }[] = [];
  /** Whether the browser refuses even to name its local storage. */
  storageBlocked = false;
  /** What a tab that opens from now on waits for in place of Go's download. */
  goReady: Promise<unknown> = Promise.resolve();
  readonly #tabs = new Set<EventTarget>();

  /** Makes a device the one that `fetch` and downloads belong to, until the test ends. */
  static async start() {
    const device = new Device();
    vi.spyOn(globalThis, "fetch").mockImplementation(device.site.fetch);
    const blobs = vi.spyOn(URL, "createObjectURL").mockReturnValue("blob:file");
    vi.spyOn(HTMLAnchorElement.prototype, "click").mockImplementation(function () {
      device.downloads.push({ name: this.download, content: blobs.mock.lastCall[0] });
    });
    await Promise.all([gameProgram.load(), coachProgram.load(), later()]);
    device.site.requests.length = 0;
    return device;
  }

  /** Has Go seem to be on its way, until the result is called. Only the game in progress notices. */
  holdGo() {
    let arrive: () => void;
    this.goReady = new Promise<void>((resolve) => {
      arrive = resolve;
    });
    return async () => {
      arrive();
      await idle();
    };
  }

  /** The value under one of the page's keys, such as "game". */
  stored(key: string) {
    return this.storage.getItem(`morris.${key}`);
  }

  store(key: string, value: string) {
    this.storage.setItem(`morris.${key}`, value);
  }

  /** Uses up the storage quota, to the last character. */
  fillStorage() {
    this.storage.quota = [...this.storage.items].flat().join("").length;
  }

  /** Everything in the library, newest first. */
  library() {
    const games = [...this.database.items.values()].map(({ game }) => game);
    return games.sort((a, b) => b.changed - a.changed);
  }

  /** Local storage as one tab has it, until that is `closed`. Other tabs are told of its changes. */
  storageOfTab(closed: AbortSignal) {
    const events = new EventTarget();
    this.#tabs.add(events);
    closed.addEventListener("abort", () => this.#tabs.delete(events));
    const change = (key: string, make: () => void) => {
      const before = this.storage.getItem(key);
      if (!closed.aborted) make();
      if (this.storage.getItem(key) === before) return;
      for (const other of this.#tabs) {
        const tell = () => other.dispatchEvent(Object.assign(new Event("storage"), { key }));
        if (other !== events) queueMicrotask(tell);
      }
    };
    const backing = {
      getItem: (key) => this.storage.getItem(key),
      setItem: (key, value) => change(key, () => this.storage.setItem(key, value)),
      removeItem: (key) => change(key, () => this.storage.removeItem(key)),
    };
    return new StorageArea(() => {
      if (this.storageBlocked) throw new DOMException("denied", "SecurityError");
      return backing;
    }, events);
  }
}
