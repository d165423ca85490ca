import { useState } from "preact/hooks";
import { t } from "../../messages";
import { Button } from "../../ui/Button";
import { MoveTree } from "./MoveTree";
import type { StudyEditor } from "./study-editor";

const marks = {
  "!!": "brilliant",
  "!": "good",
  "!?": "interesting",
  "?!": "doubtful",
  "?": "weak",
  "??": "blunder",
} as const;

/** In characters. Notes have no limit of their own, since Go limits the size of the whole study. */
const maxTitleLength = 200;

/** The study's moves, with the controls that annotate, promote or delete the current one. */
export function StudyTab({ study, onShare }: { study: StudyEditor; onShare: () => void }) {
  const { previous, mark, title, inVariation } = study.shown;
  const { refusal } = study.session;
  const atStart = previous === null;
  return (
    <>
      {refusal && (
        <p class="refusal" role="status">
          {t(`refusal.${refusal}`)}
        </p>
      )}
      <MoveTree
        shown={study.shown}
        goTo={(to) => study.goTo(to)}
        empty={t("studies.empty")}
        heading={
          <input
            class="title"
            maxLength={Math.max(maxTitleLength, title.length)}
            aria-label={t("record.tag.Title")}
            placeholder={t("record.tag.Title")}
            defaultValue={title}
            onInput={({ currentTarget }) => study.edit("title", currentTarget.value)}
          />
        }
      />
      <div class="verdict-marks">
        {Object.entries(marks).map(([sign, name]) => (
          <button
            key={sign}
            type="button"
            class="button"
            aria-label={t(`mark.${name}`)}
            aria-pressed={sign === mark}
            aria-disabled={atStart}
            onClick={() => study.edit("mark", sign === mark ? "" : sign)}
          >
            {sign}
          </button>
        ))}
      </div>
      <NoteField key={study.shown.view.played} study={study} />
      <div class="study-actions">
        {inVariation && (
          <Button onClick={() => study.edit("promote")}>{t("studies.promote")}</Button>
        )}
        {study.canRestore ? (
          <Button onClick={() => study.restore()}>{t("studies.restore")}</Button>
        ) : (
          <Button disabled={atStart} onClick={() => study.edit("cut")}>
            {t("studies.cut")}
          </Button>
        )}
        <Button onClick={onShare}>{t("share.title")}</Button>
        <Button disabled={study.saved} onClick={() => study.save()}>
          {t(study.saved ? "record.saved" : "record.save")}
        </Button>
      </div>
    </>
  );
}

/** The field grows to this many lines, and then scrolls. */
const maxRows = 3;

/** The note on one move. The field keeps its own text, since Go drops a note that is only spaces. */
function NoteField({ study }: { study: StudyEditor }) {
  const [text, setText] = useState(study.shown.note);
  const write = (typed: string) => {
    setText(typed);
    study.edit("note", typed);
  };
  return (
    <textarea
      class="field"
      rows={Math.min(text.split("\n").length, maxRows)}
      aria-label={t("studies.note")}
      placeholder={t("studies.note")}
      value={text}
      onInput={({ currentTarget }) => write(currentTarget.value)}
    />
  );
}
