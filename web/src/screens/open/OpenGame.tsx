import { useEffect, useRef, useState } from "preact/hooks";
import { isExported, isStudy, withoutExportTags } from "../../features/library/archive";
import {
  failureText,
  findStudy,
  importRecords,
  readRecords,
} from "../../features/library/importing";
import { detailsOf, scores } from "../../features/library/rows";
import { WithLibrary } from "../../features/library/WithLibrary";
import { tagOf, titleOf } from "../../features/records/record";
import { coachProgram } from "../../go/coach";
import type { GameRecord } from "../../go/protocol";
import { isAbort } from "../../go/thread";
import { t } from "../../messages";
import { inWords } from "../../messages/cause";
import { useVisitState } from "../../route/hooks";
import { linkIn } from "../../route/pasted";
import type { Route } from "../../route/route";
import { Button } from "../../ui/Button";
import { FileButton } from "../../ui/FileButton";
import { Page, Row } from "../../ui/Page";
import { Paged } from "../../ui/Paged";
import { toast } from "../../ui/Toast";
import type { ScreenProps } from "../screen";

interface Status {
  text: string;
  refused: boolean;
  /** A link to another site, which the player may follow. */
  elsewhere?: URL;
}

/**
 * Reads a pasted or chosen game or position, follows a pasted link, and imports an export. That takes
 * a press, since a friend's export may be opened only to look at, and its results would count for good.
 */
export function OpenGame({ app }: ScreenProps<"open">) {
  const { router, library } = app;
  const [text, setText] = useVisitState("text", "");
  // The games of a file that holds more than one, or that was exported.
  const [choices, setChoices] = useVisitState<GameRecord[]>("choices", []);
  const [status, setStatus] = useState<Status>({ text: "", refused: false });
  const [imported, setImported] = useState(false);
  const reading = useRef(new AbortController());
  useEffect(() => {
    void coachProgram.load();
    void library.load();
    return () => reading.current.abort();
  }, []);

  /** Goes to a record, with its tags and comments in the visit's state. It may have come as a link. */
  const showRecord = (read: GameRecord, pasted?: Route) => {
    const record = withoutExportTags(read);
    const { link, text, notes } = record;
    if (isStudy(read) || (pasted?.screen === "analysis" && pasted.link !== link)) {
      const study = findStudy(library.games ?? [], record)?.id;
      router.go({ screen: "analysis", link, study }, { text, tab: "study", recoverableLink: "" });
      if (notes.length > 0) toast(notes.map(inWords).join(" "));
    } else if (pasted?.screen === "record") {
      router.go({ screen: "record", link, thread: pasted.thread }, { shown: { record } });
    } else {
      router.go({ screen: "record", link, from: "file" }, { shown: { record } });
    }
  };
  const refuse = (error: unknown) => setStatus({ text: failureText(error), refused: true });
  const read = async (source: Blob, pasted?: Route) => {
    reading.current.abort();
    reading.current = new AbortController();
    const { signal } = reading.current;
    setStatus({ text: t("open.reading"), refused: false });
    setChoices([]);
    setImported(false);
    try {
      const records = await readRecords(app, source, signal);
      signal.throwIfAborted();
      if (records.length === 1 && records[0] && !isExported(records[0]))
        return showRecord(records[0], pasted);
      setChoices(records);
      setStatus({ text: "", refused: false });
    } catch (error) {
      if (!isAbort(error)) refuse(error);
    }
  };
  const readText = () => {
    const { route, elsewhere } = linkIn(text, location.href) ?? {};
    if (route?.screen === "puzzle") return router.go({ screen: "puzzle", id: route.id });
    if (route?.screen !== "live" && route?.screen !== "seats") return read(new Blob([text]), route);
    // The text is stored with the visit, which must not keep a secret.
    if (route.screen === "seats") setText("");
    // This site's server must not learn the id, pass or secret of another site's game.
    if (!elsewhere)
      return router.go(route.screen === "live" ? { ...route, for: undefined } : route);
    reading.current.abort();
    setChoices([]);
    setStatus({ text: t("open.elsewhere"), refused: false, elsewhere });
  };
  const importAll = () =>
    importRecords(app, choices).then((text) => {
      setStatus({ text, refused: false });
      setImported(true);
    }, refuse);
  // An export with no games has one empty record, which carries the progress.
  const games = choices.filter(
    (record) => record.moves > 0 || !isExported(record) || isStudy(record),
  );
  const row = (record: GameRecord, i: number) => (
    <li key={i}>
      <Row
        badge={{ content: scores[record.outcome], kind: "score" }}
        title={titleOf(record) || t("open.game", { number: i + 1 })}
        details={detailsOf(record, t(`games.outcome.${record.outcome}`), tagOf(record, "Date"))}
        onClick={() => showRecord(record)}
      />
    </li>
  );
  return (
    <Page title={t("open.title")}>
      {choices.length === 0 && <p>{t("open.about", { button: t("games.export") })}</p>}
      <textarea
        class="field"
        rows={choices.length > 0 ? 3 : 6}
        aria-label={t("open.paste")}
        placeholder={`${t("open.paste")}\n\n1. d6 f4 2. d2 b4`}
        spellcheck={false}
        autocapitalize="off"
        value={text}
        onInput={(event) => setText(event.currentTarget.value)}
      />
      <div class="actions">
        <FileButton onChoose={read}>{t("open.file")}</FileButton>
        <Button primary={text !== "" && choices.length === 0} disabled={!text} onClick={readText}>
          {t("open.read")}
        </Button>
      </div>
      <p role="status" class={status.refused ? "refusal" : ""}>
        {status.text || aboutChoices(choices)}{" "}
        {status.elsewhere && (
          <a class="link" href={status.elsewhere.href} target="_blank" rel="noreferrer">
            {t("open.there", { site: status.elsewhere.host })}
          </a>
        )}
      </p>
      {choices.length > 0 && (
        <>
          <WithLibrary library={library}>
            {() =>
              imported ? (
                <Button primary onClick={() => router.switchTab("progress")}>
                  {t("variants.done")}
                </Button>
              ) : (
                <Button primary onClick={importAll}>
                  {t("open.import")}
                </Button>
              )
            }
          </WithLibrary>
          {games.length > 0 && <Paged items={games} row={row} />}
        </>
      )}
    </Page>
  );
}

function aboutChoices(records: GameRecord[]): string {
  if (records.some(isExported)) return t("open.exported");
  return records.length > 0 ? t("open.several", { count: records.length }) : "";
}
