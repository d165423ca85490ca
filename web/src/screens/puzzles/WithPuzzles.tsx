import type { ComponentChildren } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import type { App } from "../../features/app";
import { coachProgram } from "../../go/coach";
import { gameProgram } from "../../go/game";
import { t } from "../../messages";
import { dateAgo } from "../../storage/training";
import { Button } from "../../ui/Button";
import { Page, Waiting } from "../../ui/Page";
import { Collection } from "./collection";

/** The collection that was read last, so that going from puzzle to puzzle waits for nothing. */
const cache = new WeakMap<App, Collection>();

async function load(app: App): Promise<Collection> {
  const [file, ...programs] = await Promise.all([
    cache.get(app)?.file ?? fetchFile(),
    gameProgram.load(),
    coachProgram.load(),
  ]);
  if (programs.includes(false)) throw new Error("Go has not arrived");
  const collection = new Collection(file);
  cache.set(app, collection);
  return collection;
}

async function fetchFile(): Promise<string> {
  const response = await fetch(new URL("../puzzles.txt", import.meta.url));
  if (!response.ok) throw new Error(`puzzles.txt: status ${response.status}`);
  return response.text();
}

interface Props {
  app: App;
  children: (collection: Collection) => ComponentChildren;
}

/** Shows its content once the puzzles have arrived. */
export function WithPuzzles({ app, children }: Props) {
  const cached = cache.get(app);
  const [collection, setCollection] = useState<Collection | "failed" | null>(
    cached?.day === dateAgo(0) ? cached : null,
  );
  useLayoutEffect(() => {
    if (collection) return;
    load(app).then(setCollection, (error) => {
      console.warn(error);
      setCollection("failed");
    });
  }, [collection]);
  const awaited = gameProgram.arrived.value ? coachProgram : gameProgram;
  if (!collection) return <Waiting title={t("puzzles.title")} program={awaited} />;
  if (collection !== "failed") return <>{children(collection)}</>;
  return (
    <Page title={t("puzzles.title")}>
      <p role="status">{t("puzzles.failed")}</p>
      <Button onClick={() => setCollection(null)}>{t("control.retry")}</Button>
    </Page>
  );
}
