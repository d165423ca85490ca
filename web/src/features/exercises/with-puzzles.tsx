import type { ComponentType } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { coachProgram } from "../../go/coach";
import { gameProgram } from "../../go/game";
import { t } from "../../messages";
import { dateAgo } from "../../storage/training";
import { Pending, Waiting } from "../../ui/Page";
import type { App } from "../app";
import { Collection } from "./collection";
import { readPuzzleFile } from "./puzzle-files";

/** The collection that was read last, since Go takes a while to list one. */
const cache = new WeakMap<App, Collection>();

async function load(app: App): Promise<Collection> {
  const programs = Promise.all([gameProgram.load(), coachProgram.load()]);
  const collection = await readPuzzleFile(app, "puzzles.txt", async (file) => {
    if ((await programs).includes(false)) throw new Error("Go has not arrived");
    return new Collection(file);
  });
  cache.set(app, collection);
  return collection;
}

/** Returns a screen that waits for the puzzles, and then hands them to `Content`. */
export function withPuzzles<Props extends { app: App }>(
  Content: ComponentType<Props & { collection: Collection }>,
) {
  return function WithPuzzles(props: Props) {
    const cached = cache.get(props.app);
    const [collection, setCollection] = useState<Collection | "failed" | null>(
      cached?.day === dateAgo(0) ? cached : null,
    );
    useLayoutEffect(() => {
      if (collection) return;
      load(props.app).then(setCollection, (error) => {
        console.warn(error);
        setCollection("failed");
      });
    }, [collection]);
    const title = t("puzzles.title");
    const awaited = gameProgram.arrived.value ? coachProgram : gameProgram;
    if (!collection) return <Waiting title={title} program={awaited} />;
    if (collection !== "failed") return <Content {...props} collection={collection} />;
    return <Pending title={title} text={t("puzzles.failed")} retry={() => setCollection(null)} />;
  };
}
