// The site, as `fetch` finds it: the built assets, the messages, and the data that Go embeds.
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { brotliDecompressSync } from "node:zlib";
import { inRepository } from "./fixtures";
import { idle, track } from "./idle";

const dist = "internal/site/dist/";

const places: [address: RegExp, path: string][] = [
  [/^tables\/(master.*\.bin)$/, "internal/engine/trained/$1"],
  [/^tables\/(six-.*\.mtp)$/, "internal/tablebase/local/packs/$1"],
  [/^tables\/(extracts\/.*)$/, "internal/tablebase/local/$1"],
  [/^(messages\/.*)$/, "web/src/$1"],
];

/** The names of the built assets that match. */
export const assets = (pattern: RegExp) =>
  readdirSync(inRepository(`${dist}assets`))
    .map((name) => name.replace(/\.br$/, ""))
    .filter((name) => pattern.test(name));

/** A gzipped file comes inflated, as it does from a host that sends its .br file. */
export function readSiteFile(address: string) {
  const [pattern, path] = places.find(([it]) => it.test(address)) ?? [/^/, dist];
  const file = inRepository(address.replace(pattern, path));
  if (existsSync(`${file}.br`)) return brotliDecompressSync(readFileSync(`${file}.br`));
  return existsSync(file) ? readFileSync(file) : undefined;
}

type Answer = (address: string, request?: RequestInit) => Response | Promise<Response>;

export class TestSite {
  /** The address of each request so far, from the site's root. */
  readonly requests: string[] = [];
  #routes: [RegExp, Answer][] = [];

  readonly fetch = async (url: URL | string, request?: RequestInit) => {
    const address = new URL(url, location.href).pathname.slice(1);
    this.requests.push(address);
    const [, answer = serve] = this.#routes.find(([it]) => it.test(address)) ?? [];
    const response = await answer(address, request);
    Object.defineProperty(response, "url", { value: new URL(url, location.href).href });
    return track(Promise.resolve(response));
  };

  /** Answers the requests that match in another way, until the result is called. */
  route(pattern: RegExp, answer: Answer) {
    const route: [RegExp, Answer] = [pattern, answer];
    this.#routes.unshift(route);
    return () => {
      this.#routes = this.#routes.filter((it) => it !== route);
    };
  }

  /** Has the requests that match fail, as without a connection, until the result is called. */
  cutOff(pattern: RegExp) {
    return this.route(pattern, () => Promise.reject(new TypeError("Failed to fetch")));
  }

  /** Master's data is slow to read, so a test that does not need it is quicker without. */
  cutOffMastersData() {
    this.cutOff(/master.*\.bin/);
  }

  /** Holds back the answers to the requests that match, until the result is called. */
  hold(pattern: RegExp) {
    let release: () => void;
    const held = new Promise<void>((resolve) => {
      release = resolve;
    });
    this.route(pattern, (address) => held.then(() => serve(address)));
    return async () => {
      release();
      await idle();
    };
  }
}

function serve(address: string) {
  const content = readSiteFile(address);
  return new Response(content, { status: content ? 200 : 404 });
}
