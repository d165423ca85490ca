import { useEffect, useRef, useState } from "preact/hooks";
import { coachProgram } from "../../go/coach";
import type { Sheet } from "../../go/protocol";
import { isAbort } from "../../go/thread";
import { t } from "../../messages";
import { useNoted } from "../../route/hooks";
import { Button } from "../../ui/Button";
import { FileButton } from "../../ui/FileButton";
import { Page, Row } from "../../ui/Page";
import { isArchived, withoutOwnTags } from "../shared/archive";
import { importSheets, refusalOf, sheetsIn } from "../shared/importing";
import { details, Paged, scores } from "../shared/rows";
import type { ScreenProps } from "../shared/screen";
import { tagOf, titleOf } from "../shared/sheet";
import { WithLibrary } from "../shared/WithLibrary";

/** Reads a pasted or opened record. */
export function Reader({ app }: ScreenProps<"open">) {
  const { router, library } = app;
  const [text, setText] = useNoted("text", "");
  // The games of a file that holds more than one, or that was exported.
  const [several, setSeveral] = useNoted<Sheet[]>("several", []);
  const [status, setStatus] = useState({ text: "", refused: false });
  const reading = useRef(new AbortController());
  useEffect(() => {
    void coachProgram.load();
    return () => reading.current.abort();
  }, []);

  // An address has no room for tags and comments.
  const showSheet = (sheet: Sheet) =>
    router.go(
      { screen: "record", link: sheet.link, from: "file" },
      { shown: { sheet: withoutOwnTags(sheet) } },
    );
  const refuse = (error: unknown) => setStatus({ text: refusalOf(error), refused: true });
  const read = async (source: Blob) => {
    reading.current.abort();
    reading.current = new AbortController();
    const { signal } = reading.current;
    setStatus({ text: t("open.reading"), refused: false });
    setSeveral([]);
    try {
      const sheets = await sheetsIn(source, signal);
      signal.throwIfAborted();
      if (sheets.length === 1 && sheets[0] && !isArchived(sheets[0])) return showSheet(sheets[0]);
      setSeveral(sheets);
      setStatus({ text: t("open.several", { count: sheets.length }), refused: false });
    } catch (error) {
      if (!isAbort(error)) refuse(error);
    }
  };
  const importAll = () =>
    importSheets(app, several).then((text) => setStatus({ text, refused: false }), refuse);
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
      <div class="actions">
        <FileButton onChoose={read}>{t("open.file")}</FileButton>
        <Button primary={text !== ""} disabled={!text} onClick={() => read(new Blob([text]))}>
          {t("open.read")}
        </Button>
      </div>
      <p role="status" class={status.refused ? "refusal" : ""}>
        {status.text}
      </p>
      {several.length > 0 && (
        <WithLibrary library={library}>
          {() => <Button onClick={importAll}>{t("open.import")}</Button>}
        </WithLibrary>
      )}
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

function Listed(props: { sheet: Sheet; number: number; onClick: () => void }) {
  const { sheet, number, onClick } = props;
  return (
    <li>
      <Row
        badge={{ content: scores[sheet.outcome], kind: "score" }}
        title={titleOf(sheet) || t("open.game", { number })}
        details={details(sheet, t(`games.outcome.${sheet.outcome}`), tagOf(sheet, "Date"))}
        onClick={onClick}
      />
    </li>
  );
}
