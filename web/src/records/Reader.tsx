import "./records.css";
import { signal } from "@preact/signals";
import { useEffect, useRef, useState } from "preact/hooks";
import { adviser } from "../coach/adviser";
import { goLater } from "../go/core";
import { GoError } from "../go/instance";
import { isAbort } from "../go/thinker";
import { t } from "../messages";
import { inWords } from "../messages/cause";
import type { Sheet } from "../protocol";
import { screen } from "../screen";
import { Button } from "../ui/Button";
import { Page, Row } from "../ui/Page";
import { show } from "./open";
import { details, Paged, scores } from "./rows";

/** In bytes: what Go reads at most, and the most that is read without a worker. */
const [maxSize, smallSize] = [10_000_000, 100_000];

/** The games of the last file that held several. They wait here while one is on show. */
const several = signal<Sheet[]>([]);

/** Reads a pasted or opened record. Go gets its bytes, and works out the encoding. */
export function Reader() {
  const [text, setText] = useState("");
  const [status, setStatus] = useState({ text: "", refused: false });
  const picker = useRef<HTMLInputElement>(null);
  const reading = useRef(new AbortController());
  useEffect(() => () => reading.current.abort(), []);

  const refuse = (cause: string) =>
    setStatus({ text: t("open.refused", { cause }), refused: true });
  const read = async (source: Blob) => {
    reading.current.abort();
    reading.current = new AbortController();
    const { signal } = reading.current;
    setStatus({ text: t("open.reading"), refused: false });
    several.value = [];
    if (source.size > maxSize) return refuse(t("fault.tooLarge"));
    try {
      const sheets = await sheetsIn(source, signal);
      signal.throwIfAborted();
      if (sheets.length === 1 && sheets[0]) return showSheet(sheets[0]);
      several.value = sheets;
      setStatus({ text: t("open.several", { count: sheets.length }), refused: false });
    } catch (error) {
      if (isAbort(error)) return;
      refuse(error instanceof GoError ? inWords(error.cause) : t("open.unreadable"));
    }
  };
  const pick = (input: HTMLInputElement) => {
    const file = input.files?.[0];
    if (file) void read(file);
    // The same file may be mended and chosen again.
    input.value = "";
  };
  const back = () => {
    several.value = [];
    screen.value = "games";
  };
  return (
    <Page title={t("open.title")} onBack={back}>
      <textarea
        class="field"
        rows={6}
        aria-label={t("open.paste")}
        placeholder={`${t("open.paste")}\n\n1. d6 f4 2. d2 b4`}
        spellcheck={false}
        autocapitalize="off"
        value={text}
        onInput={(event) => setText(event.currentTarget.value)}
      />
      <input ref={picker} type="file" hidden onChange={(event) => pick(event.currentTarget)} />
      <div class="actions">
        <Button onClick={() => picker.current?.click()}>{t("open.file")}</Button>
        <Button primary={text !== ""} disabled={!text} onClick={() => read(new Blob([text]))}>
          {t("open.read")}
        </Button>
      </div>
      <p role="status" class={status.refused ? "refusal" : ""}>
        {status.text}
      </p>
      {several.value.length > 0 && (
        <Paged
          items={several.value}
          row={(sheet, i) => <Listed key={i} sheet={sheet} number={i + 1} />}
        />
      )}
    </Page>
  );
}

async function sheetsIn(source: Blob, signal: AbortSignal): Promise<Sheet[]> {
  const bytes = new Uint8Array(await source.arrayBuffer());
  if (source.size <= smallSize) return goLater("record.read", bytes);
  return adviser.ask("record.read", bytes, signal, { needsKnowledge: false });
}

function showSheet(sheet: Sheet): void {
  show("file", () => ({ sheet }));
}

function Listed({ sheet, number }: { sheet: Sheet; number: number }) {
  const tag = (wanted: string) => sheet.tags.find(({ name }) => name === wanted)?.value ?? "";
  const players = [tag("White"), tag("Black")].filter(Boolean).join(" – ");
  return (
    <li>
      <Row
        badge={{ content: scores[sheet.outcome], kind: "score" }}
        title={players || tag("Title") || t("open.game", { number })}
        detail={details(sheet, t(`games.outcome.${sheet.outcome}`), tag("Date"))}
        onClick={() => showSheet(sheet)}
      />
    </li>
  );
}
