import { Fragment } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { t } from "../../messages";
import { Button } from "../../ui/Button";
import type { Studying } from "./studying";

const marks = {
  "!!": "brilliant",
  "!": "good",
  "!?": "interesting",
  "?!": "doubtful",
  "?": "weak",
  "??": "blunder",
} as const;

/** In characters. A whole study has room for a hundred notes of this length. */
const [longestNote, longestTitle] = [2000, 200];

/** The study's tree, and what can be said about the move on show or done with it. */
export function Notes({ study, onShare }: { study: Studying; onShare: () => void }) {
  const { node, previous, mark, note, inVariation } = study.shown;
  const { refusal } = study.session;
  const atStart = previous === null;
  return (
    <>
      {refusal && (
        <p class="refusal" role="status">
          {t(`refusal.${refusal}`)}
        </p>
      )}
      <Tree study={study} />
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
      {/* Go trims what it is given, so the fields keep their own text while it is typed. */}
      <textarea
        key={`${node} ${study.canRestore}`}
        class="field"
        rows={1}
        maxLength={Math.max(longestNote, note.length)}
        aria-label={t("studies.note")}
        placeholder={t("studies.note")}
        defaultValue={note}
        onInput={({ currentTarget }) => study.edit("note", currentTarget.value)}
      />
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

/** Deeper variations are not indented further. */
const mostIndents = 5;

function Tree({ study }: { study: Studying }) {
  const { runs, intro, node, title } = study.shown;
  const tree = useRef<HTMLElement>(null);
  useEffect(() => {
    const [box, shown] = [
      tree.current,
      tree.current?.querySelector<HTMLElement>("[aria-current=true]"),
    ];
    if (box && shown) box.scrollTop = shown.offsetTop - box.clientHeight / 2;
  }, [node]);
  return (
    <section ref={tree} class="card tree" aria-label={t("analysis.tab.study")}>
      <input
        class="title"
        maxLength={Math.max(longestTitle, title.length)}
        aria-label={t("record.tag.Title")}
        placeholder={t("record.tag.Title")}
        defaultValue={title}
        onInput={({ currentTarget }) => study.edit("title", currentTarget.value)}
      />
      {intro && <i>{intro}</i>}
      {runs.map(({ depth, moves }) => (
        <p
          key={moves[0]?.node}
          class={depth > 0 ? "variation" : ""}
          style={{ "--depth": Math.min(depth, mostIndents) }}
        >
          {moves.map((move) => (
            <Fragment key={move.node}>
              <button
                type="button"
                aria-current={move.node === node}
                onClick={() => study.goTo(move.node)}
              >
                {move.label}
                {move.mark}
              </button>{" "}
              {move.note && <i>{move.note} </i>}
            </Fragment>
          ))}
        </p>
      ))}
      {runs.length === 0 && <p class="empty">{t("studies.empty")}</p>}
    </section>
  );
}
