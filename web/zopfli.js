// Gzips standard input to standard output, for tools/site.
import { buffer } from "node:stream/consumers";
import { gzipAsync } from "@gfx/zopfli";

process.stdout.write(await gzipAsync(await buffer(process.stdin), { numiterations: 1 }));
