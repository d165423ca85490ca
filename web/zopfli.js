// Gzips standard input to standard output, for internal/site/generate.
import { buffer } from "node:stream/consumers";
import { gzipAsync } from "@gfx/zopfli";

process.stdout.write(await gzipAsync(await buffer(process.stdin), { numiterations: 1 }));
