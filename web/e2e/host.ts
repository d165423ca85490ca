// The exported site on the plainest of hosts: under a sub-path, with no compression, caching,
// ranges or security headers. A test may give it the habits of another.
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { createServer, type ServerResponse } from "node:http";
import { tmpdir } from "node:os";
import { extname, join, relative } from "node:path";
import { gzipSync } from "node:zlib";
import { test as base, expect } from "./player";

const subPath = "/games/morris/";
const types = {
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript",
  ".css": "text/css",
  ".svg": "image/svg+xml",
};

export type Site = Map<string, Buffer>;

/** What a host does beyond sending files. */
export interface Habits {
  /** Changes a page on its way out. */
  rewrite?: (page: string) => string;
  /** Whether help.html is found at help too. */
  findsPages?: boolean;
  /** Whether help.html is redirected to help, and index.html to its folder. */
  redirectsPages?: boolean;
  /** Whether a missing file is answered with the index page, as a success. */
  fallsBack?: boolean;
  /** Whether the browser may keep any answer under assets/ for good. */
  cachesAssets?: boolean;
  /** Whether a file of no known type is gzipped, and any range is then taken from that. */
  gzipsBeforeRanges?: boolean;
}

const prettyPath = (name: string) => subPath + name.replace(/(^index)?\.html$|^\.\/$/, "");

/** Netlify with Pretty URLs, which rewrites links and their quotes, and with an injected snippet. */
export const netlify: Habits = {
  findsPages: true,
  rewrite: (page) =>
    page
      .replace(/href="([\w-]+\.html|\.\/)"/g, (_, name) => `href='${prettyPath(name)}'`)
      .replace("</body>", "<span hidden>A snippet</span></body>"),
};

/** Cloudflare Pages, for a project that has no 404.html. */
export const cloudflarePages: Habits = { findsPages: true, redirectsPages: true, fallsBack: true };

/**
 * GitHub Pages, as it is reported to answer Firefox 140, which accepts gzip even with a range. Newer
 * browsers do not, so this takes no notice of what they accept.
 */
export const githubPagesToFirefox: Habits = { findsPages: true, gzipsBeforeRanges: true };

function sendGzipped(response: ServerResponse, content: Buffer, range = "") {
  const packed = gzipSync(content, { level: 1 });
  const [, first, last] = range.match(/^bytes=(\d+)-(\d+)$/)?.map(Number) ?? [];
  if (first >= packed.length) {
    response.writeHead(416, { "Content-Range": `bytes */${packed.length}` }).end();
    return;
  }
  const body = range ? packed.subarray(first, last + 1) : packed;
  if (range)
    response.setHeader(
      "Content-Range",
      `bytes ${first}-${first + body.length - 1}/${packed.length}`,
    );
  response.writeHead(range ? 206 : 200, { "Content-Encoding": "gzip" }).end(body);
}

export class Host {
  site: Site;
  habits: Habits = {};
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
    if (!path.startsWith(subPath)) this.strays.push(path);
    const asked = path.slice(subPath.length);
    const name = path.startsWith(subPath) && this.#find(asked);
    if (!name) {
      response.writeHead(404).end();
    } else if (this.habits.redirectsPages && name === asked && name.endsWith(".html")) {
      response.writeHead(308, { Location: prettyPath(name) }).end();
    } else if (this.offers(name)) {
      const content = this.#content(name);
      this.sent.push(content);
      if (this.inflates && name.endsWith(".gz")) response.setHeader("Content-Encoding", "gzip");
      if (this.habits.cachesAssets && asked.startsWith("assets/"))
        response.setHeader("Cache-Control", "max-age=31536000");
      response.setHeader("Content-Type", types[extname(name)] ?? "application/octet-stream");
      if (this.habits.gzipsBeforeRanges && /\.(mtb|mtp|bin)$/.test(name))
        sendGzipped(response, content, request.headers.range);
      else response.end(content);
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

  #find(asked: string) {
    const { findsPages, fallsBack } = this.habits;
    const names = [asked || "index.html", findsPages && `${asked}.html`, fallsBack && "index.html"];
    return names.find((name) => name && this.site.has(name));
  }

  #content(name: string) {
    const content = this.site.get(name);
    const rewrite = name.endsWith(".html") && this.habits.rewrite;
    return rewrite ? Buffer.from(rewrite(String(content))) : content;
  }
}

/** The site without the files whose names match. */
export const without = (site: Site, names: RegExp): Site =>
  new Map([...site].filter(([name]) => !names.test(name)));

export function exportSite(morris: string, ...flags: string[]): Site {
  const folder = mkdtempSync(join(tmpdir(), "morris-export-"));
  execFileSync(morris, ["export", folder, "--tables", join(folder, "none"), ...flags], {
    stdio: "pipe",
  });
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
