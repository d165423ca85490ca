import { afterEach, expect, test, vi } from "vitest";
import { fetchTable } from "./files";

const table = Uint8Array.from({ length: 5000 }, (_, i) => i % 251);
const gzipped = { headers: { "Content-Encoding": "gzip" } };
const megabyte = new Uint8Array(2 ** 20);

let hosts = 0;

/** A host that takes ranges from a compressed file of 1,000 bytes. Its folder is new, so nothing is cached. */
function compressingHost(whole = (_signal) => new Response(table, gzipped)) {
  const asked = { ranges: 0, wholes: [] };
  vi.stubGlobal("fetch", async (url, { headers, signal }) => {
    if (url.includes("absent")) return new Response(null, { status: 404 });
    if (!headers?.Range) {
      asked.wholes.push(url.split("/").at(-1));
      return whole(signal);
    }
    asked.ranges++;
    if (url.includes("refused")) throw new TypeError("Failed to fetch");
    return Number(headers.Range.match(/\d+/)) < 1000
      ? new Response("not the table", { status: 206, ...gzipped })
      : new Response(null, { status: 416 });
  });
  const folder = `host-${hosts++}/`;
  return { asked, fetchTable: (name, ...range) => fetchTable(folder + name, ...range) };
}

/** A body of so many megabytes, each after `wait`. */
function streamOf(megabytes, wait = async () => {}) {
  let left = megabytes;
  return new ReadableStream({
    async pull(out) {
      await wait();
      if (left-- > 0) out.enqueue(megabyte);
      else out.close();
    },
  });
}

afterEach(() => {
  vi.unstubAllGlobals();
  vi.useRealTimers();
});

test("ranges of a compressed file come from one download of it", async () => {
  const { fetchTable, asked } = compressingHost();
  const reads = [0, 900, 4000, 4990, 6000].map(async (offset) => {
    expect(await fetchTable("a.mtb", offset, 64)).toEqual(table.slice(offset, offset + 64));
  });
  await Promise.all(reads);
  expect(await fetchTable("a.mtb", 7, 3)).toEqual(table.slice(7, 10));
  expect(asked).toEqual({ ranges: reads.length, wholes: ["a.mtb"] });
  expect(await fetchTable("absent.mtb", 0, 64)).toBe("missing");
});

test("a range past the end of the compressed file is not taken for the table's end", async () => {
  const { fetchTable } = compressingHost();
  expect(await fetchTable("a.1.mtb", 3000, 8)).toEqual(table.slice(3000, 3008));
});

test("a range that the browser refuses is read from the whole file", async () => {
  const { fetchTable } = compressingHost();
  expect(await fetchTable("refused.mtb", 10, 8)).toEqual(table.slice(10, 18));
});

test("a file that is not compressed is never downloaded whole", async () => {
  const signals = [];
  const { fetchTable } = compressingHost((signal) => {
    signals.push(signal);
    return new Response(table);
  });
  expect(await fetchTable("refused.mtb", 10, 8)).toBe("failed");
  expect(await fetchTable("short.mtb", 3000, 8)).toEqual(new Uint8Array());
  expect(signals.map(({ aborted }) => aborted)).toEqual([true, true]);
});

test("a download that fails gives no bytes, and is tried again", async () => {
  const answers = [
    new Response("busy", { status: 503 }),
    new Response("<!doctype html>", { headers: { "Content-Type": "text/html" } }),
    new Response(
      streamOf(1, () => Promise.reject(new Error("cut off"))),
      gzipped,
    ),
    new Response(streamOf(65), gzipped),
    new Response(table, gzipped),
  ];
  const { fetchTable } = compressingHost(() => answers.shift());
  while (answers.length > 1) expect(await fetchTable("a.mtb", 0, 8)).toBe("failed");
  expect(await fetchTable("a.mtb", 0, 8)).toEqual(table.slice(0, 8));
});

test("a slow download is waited for, and a silent one is not", async () => {
  let pause = 10_000;
  const { fetchTable } = compressingHost((signal) => {
    const wait = () =>
      new Promise<void>((resolve, reject) => {
        setTimeout(resolve, pause);
        signal.addEventListener("abort", reject);
      });
    return new Response(streamOf(4, wait), gzipped);
  });
  vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"] });
  const read = async (name) => {
    let answer: unknown;
    void fetchTable(name, 0, 2).then((given) => {
      answer = given;
    });
    while (!answer) await vi.advanceTimersByTimeAsync(1000);
    return answer;
  };
  expect(await read("a.mtb")).toEqual(new Uint8Array(2));
  pause = 20_000;
  expect(await read("b.mtb")).toBe("failed");
});

test("the file that has gone longest unused makes room", async () => {
  const { fetchTable, asked } = compressingHost();
  const size = vi.spyOn(Blob.prototype, "size", "get").mockReturnValue(64 * 2 ** 20);
  for (const name of "abcdefghaiab") await fetchTable(name, 0, 8);
  size.mockRestore();
  expect(asked.wholes.join("")).toBe("abcdefghib");
});
