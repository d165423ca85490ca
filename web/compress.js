// Compresses standard input to standard output, for tools/site: with Zopfli, or given "br" with Brotli.
import { buffer } from "node:stream/consumers";
import { brotliCompressSync, constants } from "node:zlib";
import { gzipAsync } from "@gfx/zopfli";

const input = await buffer(process.stdin);
const params = {
  [constants.BROTLI_PARAM_QUALITY]: process.env.MORRIS_QUICK ? 4 : constants.BROTLI_MAX_QUALITY,
  [constants.BROTLI_PARAM_LGWIN]: constants.BROTLI_MAX_WINDOW_BITS,
};
process.stdout.write(
  process.argv[2] === "br"
    ? brotliCompressSync(input, { params })
    : await gzipAsync(input, { numiterations: 1 }),
);
