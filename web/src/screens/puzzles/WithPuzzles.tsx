import type { ComponentChildren } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { coachProgram } from "../../go/coach";
import { core } from "../../go/core";
import { t } from "../../messages";
import { Button } from "../../ui/Button";
import { Page, Waiting } from "../../ui/Page";
import { type Collection, collectionOf } from "./collection";

/** The last that was read, and on which day. Going from puzzle to puzzle then waits for nothing. */
let cached: { day: string; all: Collection } | undefined;

const today = () => new Date().toDateString();

async function load(): Promise<Collection> {
  const [file, ...programs] = await Promise.all([
    cached?.all.file ?? fetchFile(),
    core.load(),
    coachProgram.load(),
  ]);
  if (programs.includes(false)) throw new Error("Go has not arrived");
  cached = { day: today(), all: collectionOf(file) };
  return cached.all;
}

async function fetchFile(): Promise<string> {
  const response = await fetch(new URL("../puzzles.txt", import.meta.url));
  if (!response.ok) throw new Error(`puzzles.txt: status ${response.status}`);
  return response.text();
}

/** Shows its content once the puzzles have arrived. */
export function WithPuzzles({ children }: { children: (all: Collection) => ComponentChildren }) {
  const [all, setAll] = useState<Collection | "failed" | null>(
    cached?.day === today() ? cached.all : null,
  );
  useLayoutEffect(() => {
    if (all) return;
    load().then(setAll, (error) => {
      console.warn(error);
      setAll("failed");
    });
  }, [all]);
  if (!all)
    return (
      <Waiting title={t("puzzles.title")} program={core.arrived.value ? coachProgram : core} />
    );
  if (all !== "failed") return <>{children(all)}</>;
  return (
    <Page title={t("puzzles.title")}>
      <p role="status">{t("puzzles.failed")}</p>
      <Button onClick={() => setAll(null)}>{t("control.retry")}</Button>
    </Page>
  );
}
