import { useEffect, useRef, useState } from "preact/hooks";
import { goLater } from "../../go/core";
import { GoError } from "../../go/instance";
import type { Sheet } from "../../go/protocol";
import type { Thinker } from "../../go/thinker";
import { isAbort } from "../../go/thread";
import { t } from "../../messages";
import { inWords } from "../../messages/cause";
import { useNoted } from "../../route/hooks";
import { Button } from "../../ui/Button";
import { Page, Row } from "../../ui/Page";
import { details, Paged, scores } from "../shared/rows";
import type { ScreenProps } from "../shared/screen";

/** In bytes: what Go reads at most, and the most that is read without a worker. */
const [maxSize, smallSize] = [10_000_000, 100_000];

/** Reads a pasted or opened record. Go gets its bytes, and works out the encoding. */
export function Reader({ app: { router, adviser } }: ScreenProps<"open">) {
  const [text, setText] = useNoted("text", "");
  // The games of a file that holds more than one.
  const [several, setSeveral] = useNoted<Sheet[]>("several", []);
  const [status, setStatus] = useState({ text: "", refused: false });
  const picker = useRef<HTMLInputElement>(null);
  const reading = useRef(new AbortController());
  useEffect(() => () => reading.current.abort(), []);

  // An address has no room for tags and comments.
  const showSheet = (sheet: Sheet) =>
    router.go({ screen: "record", link: sheet.link, from: "file" }, { shown: { sheet } });
  const refuse = (cause: string) =>
    setStatus({ text: t("open.refused", { cause }), refused: true });
  const read = async (source: Blob) => {
    reading.current.abort();
    reading.current = new AbortController();
    const { signal } = reading.current;
    setStatus({ text: t("open.reading"), refused: false });
    setSeveral([]);
    if (source.size > maxSize) return refuse(t("fault.tooLarge"));
    try {
      const sheets = await sheetsIn(source, adviser, signal);
      signal.throwIfAborted();
      if (sheets.length === 1 && sheets[0]) return showSheet(sheets[0]);
      setSeveral(sheets);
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
  return (
    <Page title={t("open.title")}>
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
      {several.length > 0 && (
        <Paged
          items={several}
          row={(sheet, i) => (
            <Listed key={i} sheet={sheet} number={i + 1} onClick={() => showSheet(sheet)} />
          )}
        />
      )}
    </Page>
  );
}

async function sheetsIn(source: Blob, adviser: Thinker, signal: AbortSignal): Promise<Sheet[]> {
  const bytes = new Uint8Array(await source.arrayBuffer());
  if (source.size <= smallSize) return goLater("record.read", bytes);
  return adviser.ask("record.read", bytes, signal, { needsKnowledge: false });
}

function Listed(props: { sheet: Sheet; number: number; onClick: () => void }) {
  const { sheet, number, onClick } = props;
  const tag = (wanted: string) => sheet.tags.find(({ name }) => name === wanted)?.value ?? "";
  const players = [tag("White"), tag("Black")].filter(Boolean).join(" – ");
  return (
    <li>
      <Row
        badge={{ content: scores[sheet.outcome], kind: "score" }}
        title={players || tag("Title") || t("open.game", { number })}
        detail={details(sheet, t(`games.outcome.${sheet.outcome}`), tag("Date"))}
        onClick={onClick}
      />
    </li>
  );
}
