/** A worker's script. Its first message is the compiled Go program, and every later one a call. */
import { type Answer, type Instance, instantiate, type Request } from "./instance";

let started: Promise<Instance>;
const reply = (answer: Answer) => self.postMessage(answer);

self.onmessage = ({ data }: MessageEvent<WebAssembly.Module | Request>) => {
  if ("name" in data) started.then((go) => go(data.name, data.input, reply)).catch(reportError);
  else started = instantiate(data);
};
