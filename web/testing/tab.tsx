// The page in one tab of a device. It is put together as main.tsx does it.
import { render } from "preact";
import { vi } from "vitest";
import { keepInStep } from "../src/app/effects";
import { makeApp } from "../src/app/make";
import { Screens } from "../src/app/Screens";
import type { App } from "../src/features/app";
import { loadFirstLanguage } from "../src/messages";
import { firstLanguage, languages } from "../src/messages/languages";
import type { Entry, History } from "../src/route/history";
import { Settings } from "../src/storage/settings";
import { dismissToast } from "../src/ui/Toast";
import type { Device } from "./device";
import { idle, idleAfterImports } from "./idle";
import { FakeStorage } from "./storage";

export class Tab {
  readonly device: Device;
  readonly root = document.body.appendChild(document.createElement("div"));
  readonly history = new TabHistory();
  readonly speaker = { chime: vi.fn(), soundChange: vi.fn() };
  app: App;
  readonly #session = new FakeStorage();
  #page: AbortController | undefined;

  constructor(device: Device) {
    this.device = device;
  }

  /** What follows the site's own address, such as "#ladder". */
  get address() {
    return this.history.read().address;
  }

  /** Loads the page anew, at an address or a whole link. */
  async goto(link = "") {
    this.close();
    this.history.enter(new URL(link, location.href).hash);
    await this.#load();
  }

  async reload() {
    this.close();
    await this.#load();
  }

  /** The browser's Back and Forward. */
  async back() {
    this.history.back();
    await idle();
  }

  async forward() {
    this.history.go(1);
    await idle();
  }

  /** Ends the page. Whatever it has yet to store is lost. */
  close() {
    if (!this.#page || this.#page.signal.aborted) return;
    this.app.router.save(true);
    render(null, this.root);
    this.#page.abort();
  }

  async #load() {
    const { device, history } = this;
    this.#page = new AbortController();
    const [local, clock] = [device.storageOfTab(this.#page.signal), device.time.clock()];
    const tags = languages.map(({ tag }) => tag);
    const settings = new Settings(local, tags);
    await loadFirstLanguage(firstLanguage(settings.chosen.language));
    dismissToast();
    this.app = makeApp({
      ...{ settings, local, clock, history, database: device.database, goReady: device.goReady },
      session: this.#session.tab(),
      startWorker: device.workers.start,
      WebSocket: device.liveServer.socketClass(clock, this.#page.signal),
    });
    const effects = keepInStep(this.app);
    this.#page.signal.onabort = () => {
      for (const stop of effects) stop();
      device.time.stop(clock);
    };
    render(<Screens app={this.app} speaker={this.speaker} />, this.root);
    await idleAfterImports();
  }
}

class TabHistory implements History {
  entries: Entry[] = [];
  #at = -1;
  #moved = () => {};

  read() {
    return this.entries[this.#at];
  }

  enter(address: string) {
    this.push({ address, id: "" });
  }

  push(entry: Entry) {
    this.entries = [...this.entries.slice(0, ++this.#at), entry];
  }

  replace(entry: Entry) {
    this.entries[this.#at] = entry;
  }

  back(steps = 1) {
    this.go(-steps);
  }

  /** As in a browser, it takes a moment. */
  go(by: number) {
    queueMicrotask(() => {
      if (!this.entries[this.#at + by]) throw new Error("the player has left the site");
      this.#at += by;
      this.#moved();
    });
  }

  listen(moved: () => void) {
    this.#moved = moved;
  }
}
