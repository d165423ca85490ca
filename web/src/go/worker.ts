/** A worker's script. Its first message is the compiled Go program, and every later one a call. */
import { type Instance, instantiate } from "./instance";
import { answer, type Request } from "./requests";

let started: Promise<Instance>;

self.onmessage = ({ data }: MessageEvent<WebAssembly.Module | Request>) => {
  if ("name" in data)
    started.then((go) => answer(go, data)).then((reply) => self.postMessage(reply), reportError);
  else started = instantiate(data);
};
