// A server of a test's own, which it may kill. It stands behind a relay, so that its address outlives it.
import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { connect, createServer, type Socket } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { test as base } from "./devices";

export class KillableServer {
  address = "";
  readonly #morris: string;
  readonly #data = mkdtempSync(join(tmpdir(), "morris-live-"));
  readonly #sockets = new Set<Socket>();
  #process: ChildProcess | undefined;
  #port = 0;

  readonly #relay = createServer((near) => {
    near.on("error", () => {});
    if (!this.#port) return near.destroy();
    const far = connect(this.#port, "127.0.0.1").on("error", () => near.destroy());
    near.pipe(far).pipe(near);
    this.#sockets.add(near).add(far);
  });

  constructor(morris: string) {
    this.#morris = morris;
  }

  async start(...flags: string[]) {
    if (!this.address) {
      await once(this.#relay.listen(0, "127.0.0.1"), "listening");
      this.address = `http://127.0.0.1:${this.#relay.address().port}/`;
    }
    const places = ["--data", this.#data, "--tables", join(this.#data, "none")];
    this.#process = spawn(this.#morris, ["--addr", "127.0.0.1:0", ...places, ...flags]);
    const [line] = await once(createInterface(this.#process.stdout), "line");
    this.#port = Number(new URL(line).port);
  }

  /** Lets nothing more through the connections that there are, and tells neither end. */
  stall() {
    for (const socket of this.#sockets) socket.unpipe();
  }

  async kill() {
    this.#port = 0;
    if (this.#process?.kill("SIGKILL")) await once(this.#process, "exit");
    for (const socket of this.#sockets) socket.destroy();
  }

  async end() {
    await this.kill();
    this.#relay.close();
    rmSync(this.#data, { recursive: true });
  }
}

export const test = base.extend<{ server: KillableServer }>({
  server: async ({ morris }, use) => {
    const server = new KillableServer(morris);
    await use(server);
    await server.end();
  },
});
