// The exported site on the plainest of hosts: under a sub-path, with no compression, caching,
// ranges or security headers.
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { extname, join, relative } from "node:path";
import { test as base, expect } from "./player";

const subPath = "/games/morris/";
const types = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
  ".svg": "image/svg+xml",
};

export type Site = Map<string, Buffer>;

export class Host {
  site: Site;
  /** A file that is not offered is never answered, like a download that has yet to arrive. */
  offers = (_name: string) => true;
  /** Whether .gz files are sent as an encoding, for the browser to inflate. */
  inflates = false;
  readonly sent: Buffer[] = [];
  /** Requests outside the sub-path. */
  readonly strays: string[] = [];
  address = "";

  readonly #server = createServer((request, response) => {
    const path = new URL(request.url, "http://host").pathname;
    const name = path.slice(subPath.length) || "index.html";
    if (!path.startsWith(subPath)) this.strays.push(path);
    const content = path.startsWith(subPath) && this.site.get(name);
    if (!content) {
      response.writeHead(404).end();
    } else if (this.offers(name)) {
      this.sent.push(content);
      if (this.inflates && name.endsWith(".gz")) response.setHeader("Content-Encoding", "gzip");
      response.setHeader("Content-Type", types[extname(name)] ?? "application/octet-stream");
      response.end(content);
    }
  });

  constructor(site: Site) {
    this.site = site;
  }

  async start() {
    await once(this.#server.listen(0, "127.0.0.1"), "listening");
    this.address = `http://127.0.0.1:${this.#server.address().port}${subPath}`;
  }

  stop() {
    this.#server.close();
    this.#server.closeAllConnections();
  }
}

function exportSite(morris: string): Site {
  const folder = mkdtempSync(join(tmpdir(), "morris-export-"));
  execFileSync(morris, ["export", folder, "--tables", join(folder, "none")], { stdio: "pipe" });
  const files = readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => join(entry.parentPath, entry.name));
  const site = new Map(files.map((file) => [relative(folder, file), readFileSync(file)]));
  rmSync(folder, { recursive: true });
  return site;
}

/** Gives each test a host of its own, at which its pages start. */
export const test = base.extend<{ host: Host }, { exported: Site }>({
  exported: [({ morris }, use) => use(exportSite(morris)), { scope: "worker" }],
  host: async ({ exported }, use) => {
    const host = new Host(exported);
    await host.start();
    await use(host);
    host.stop();
    expect(host.strays, "requests outside the sub-path").toEqual([]);
  },
  baseURL: ({ host }, use) => use(host.address),
});
