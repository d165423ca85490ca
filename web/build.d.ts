// What the build (tools/site) provides to the sources.

/** The gzipped WebAssembly modules' file names, beside every script. */
declare const GAME_FILE: string;
declare const COACH_FILE: string;

/** Their sizes once inflated. */
declare const GAME_BYTES: number;
declare const COACH_BYTES: number;

/** The bundled worker's file name, beside every script. Not defined in the worker. */
declare const WORKER_FILE: string;

/** The file name of the styles of the screens that are fetched later. Not defined in the worker. */
declare const LATER_STYLES: string;

/** That of the styles of the sets other than the wooden one. Not defined in the worker. */
declare const SET_STYLES: string;

/** What ends the name of each book of first moves. */
declare const BOOKS_HASH: string;

/** The Go toolchain's loader. Importing it defines the global class Go. */
declare module "go/wasm_exec";

declare class Go {
  readonly importObject: WebAssembly.Imports;
  /** Starts the program's main, and resolves when it exits. */
  run(instance: WebAssembly.Instance): Promise<void>;
}

declare module "*.css";

/** An imported image is its file name, relative to the importing script. */
declare module "*.svg" {
  const file: string;
  export default file;
}
