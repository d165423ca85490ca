/**
 * Renders a first visit's start screen into HTML. The build runs it under Node.js, with each
 * language's messages on standard input.
 */
import { renderToString } from "preact-render-to-string";
import { realClock } from "../browser/clock";
import { startWorker } from "../go/thread";
import { browserDatabase } from "../storage/database";

declare const process: { stdin: AsyncIterable<string> & { setEncoding(name: string): void } };

let input = "";
process.stdin.setEncoding("utf8");
for await (const part of process.stdin) input += part;
const catalogues = Object.entries<Record<string, string>>(JSON.parse(input));

// All that the page's modules ask of a browser as they load.
const links = catalogues.map(([lang, { language }]) => ({ lang, title: language, href: "" }));
Object.defineProperties(globalThis, {
  document: { value: { querySelectorAll: () => links } },
  navigator: { value: { languages: [] } },
});
const [
  { setMessages },
  { OwnHistory },
  { Start },
  { StorageArea },
  { Settings },
  { makeApp },
  { WithTabs },
] = await Promise.all([
  import("../messages"),
  import("../route/history"),
  import("../screens/start/Start"),
  import("../storage/area"),
  import("../storage/settings"),
  import("./make"),
  import("./Tabs"),
]);

const emptyStorage = { getItem: () => null, setItem() {}, removeItem() {} };
const local = new StorageArea(() => emptyStorage, new EventTarget());
const history = new OwnHistory("", () => {});
const app = makeApp({
  ...{ settings: new Settings(local, []), local, session: local, history, startWorker },
  database: browserDatabase(),
  clock: realClock,
  goReady: new Promise(() => {}),
});
const screens = catalogues.map(([tag, messages]) => {
  setMessages(tag, messages);
  const start = <Start app={app} route={{ screen: "start" }} />;
  return [tag, renderToString(<WithTabs app={app}>{start}</WithTabs>)];
});
console.log(JSON.stringify(Object.fromEntries(screens)));
