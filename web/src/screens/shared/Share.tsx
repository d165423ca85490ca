import { useRef, useState } from "preact/hooks";
import { copy, download, send } from "../../browser/transfer";
import { go } from "../../go/core";
import type { GameAt, Sheet } from "../../go/protocol";
import { t } from "../../messages";
import { addressOf } from "../../route/route";
import { Button } from "../../ui/Button";
import { Segments } from "../../ui/Segments";

const forms = ["game", "position", "record"] as const;

interface Props {
  sheet: Sheet;
  /** A study's link, to give out in place of the game's. */
  study?: string;
  /** The position on the board. */
  at: GameAt;
  onDone: () => void;
}

/** The panel and controls that hand a game out: as a link, as a link to one position, or as text. */
export function Share({ sheet, study, at, onDone }: Props) {
  const [form, setForm] = useState<(typeof forms)[number]>("game");
  const [copied, setCopied] = useState<{ text: string; worked: boolean }>();
  const field = useRef<HTMLTextAreaElement>(null);
  const { outcome } = sheet;
  const link = study ? addressOf({ screen: "analysis", link: study }) : sheet.link;
  const name = (value: typeof form) => (study && value === "game" ? "study" : value);
  const text =
    form === "record"
      ? sheet.text
      : location.origin + location.pathname + (form === "game" ? link : go("record.position", at));
  const about = name(form) === "game" && outcome === "unfinished" ? "unfinished" : name(form);
  const said = copied?.text === text && (copied.worked ? "copied" : "uncopied");

  const copyText = async () => {
    if (field.current) setCopied({ text, worked: await copy(field.current) });
  };
  return (
    <>
      <div class="study-panel share">
        <Segments
          name={t("share.form")}
          values={forms}
          chosen={form}
          label={(value) => t(`share.${name(value)}`)}
          onChoose={setForm}
        />
        <textarea
          ref={field}
          class="field"
          readOnly
          aria-label={t(`share.${name(form)}`)}
          value={text}
        />
        <p role="status" class={said || ""}>
          {t(said ? `share.${said}` : `share.${about}.about`)}
        </p>
      </div>
      <div class="study-controls even">
        <Button onClick={onDone}>{t(study ? "analysis.tab.study" : "record.moves")}</Button>
        {form === "record" ? (
          <Button onClick={() => download("morris", text)}>{t("share.download")}</Button>
        ) : (
          "share" in navigator && (
            <Button onClick={() => send(text, copyText)}>{t("share.send")}</Button>
          )
        )}
        <Button primary onClick={copyText}>
          {t("share.copy")}
        </Button>
      </div>
    </>
  );
}
