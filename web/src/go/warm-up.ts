/**
 * A browser compiles each of Go's functions when it is first called, once for all threads. Letting
 * a worker make the first calls spares the page's thread half a second on a cheap phone.
 */
import { realClock } from "../browser/clock";
import { startWorker, Thread } from "./thread";

/** How long the page waits for the warm-up. */
const timeoutMillis = 1000;

/** Starts a game and makes a move in it. It never rejects, since the page can do without. */
export async function warmUp(download: Promise<WebAssembly.Module>): Promise<void> {
  let thread: Thread | undefined;
  try {
    thread = new Thread(startWorker());
    thread.start(await download);
    await Promise.race([play(thread), realClock.sleep(timeoutMillis)]);
  } catch {
    // The page makes its first calls itself.
  }
  thread?.end();
}

async function play(thread: Thread): Promise<void> {
  const rules = await thread.call("rules.choose", {
    variant: "nine",
    flying: true,
    takeFromMills: false,
    repetition: false,
    drawLimit: 0,
  });
  const game = {
    save: "",
    id: "warm-up",
    rules,
    opponent: "easy",
    side: "white",
    clock: "",
    serious: false,
  } as const;
  const { save } = await thread.call("recent.start", game);
  const move = { from: "", to: "a1", take: "" };
  await thread.call("session.act", { save, who: "white", verb: "play", name: "", ...move });
}
