import "./analysis.css";
import { useEffect, useState } from "preact/hooks";
import { Board } from "../board/Board";
import { prompt, reason, result } from "../game/sentences";
import { go } from "../go/core";
import { isAbort } from "../go/thinker";
import { t } from "../messages";
import type { Analysis as Found, Move, Point, Refusal, View } from "../protocol";
import { screen } from "../screen";
import { Button } from "../ui/Button";
import { adviser } from "./adviser";
import { analysed } from "./open";
import { PlayOn } from "./PlayOn";
import { explain, outlook, source } from "./reasons";
import { SetUp } from "./SetUp";
import { Arrow, Study } from "./Study";
import { Options, Verdicts, worthAt } from "./Verdicts";

/** In nodes: a first look that comes at once, and one that takes about a second. */
const efforts = [30_000, 400_000];

export function Analysis() {
  const [editing, setEditing] = useState(false);
  const opened = analysed.value;
  if (!opened) return null;
  const show = (view: View) => {
    analysed.value = { ...opened, view };
    setEditing(false);
  };
  const back = () => {
    screen.value = opened.back;
  };
  return editing ? (
    <SetUp view={opened.view} onDone={show} />
  ) : (
    <Explorer view={opened.view} show={show} onBack={back} onEdit={() => setEditing(true)} />
  );
}

interface Props {
  view: View;
  show: (view: View) => void;
  onBack: () => void;
  onEdit: () => void;
}

function Explorer({ view, show, onBack, onEdit }: Props) {
  const { save, scene, end } = view;
  const found = useAnalysis(view);
  const [selected, setSelected] = useState<Point | null>(null);
  const [refused, setRefused] = useState<{ save: string; refusal: Refusal }>();
  const refusal = refused?.save === save ? refused.refusal : "";
  const verdicts = found === "failed" ? null : found;

  const play = (move: Move) => {
    const { view, refusal } = go("table.try", { save, ...move });
    if (refusal) setRefused({ save, refusal });
    else show(view);
  };
  // A listed move is whole, though its step may have been made.
  const finish = (move: Move) =>
    play(scene.takeable.length > 0 ? { ...move, from: "", to: "" } : move);
  const note = (point: Point) => {
    const worth = verdicts && worthAt(verdicts, scene, selected, point);
    return worth ? t(`worth.${worth}`) : undefined;
  };

  return (
    <Study title={t("analysis.title")} source={verdicts && source(verdicts)} onBack={onBack}>
      <Board
        bare
        coordinates
        scene={scene}
        hint={selected ? null : (verdicts?.best?.move ?? null)}
        note={note}
        onSelect={setSelected}
        onMove={play}
      >
        {verdicts && <Verdicts found={verdicts} scene={scene} selected={selected} />}
      </Board>
      <div class="study-panel analysis">
        <div class="comment" role="status">
          <p>
            <strong class={refusal && "refusal"}>
              {refusal ? t(`refusal.${refusal}`) : end ? result(view, end) : prompt(view)}
            </strong>{" "}
            {end
              ? reason(view, end)
              : scene[scene.turn].hand > 0 &&
                t("analysis.hands", { white: scene.white.hand, black: scene.black.hand })}
          </p>
          {!end && <Summary view={view} found={found} />}
        </div>
        <Options found={verdicts} onPlay={finish} />
        <PlayOn view={view} />
      </div>
      <div class="study-controls">
        <Arrow
          name={t("review.previous")}
          points="left"
          disabled={!view.canUndo}
          onClick={() => show(go("table.undo", save))}
        />
        <Arrow
          name={t("review.next")}
          points="right"
          disabled={!view.canRedo}
          onClick={() => show(go("table.redo", save))}
        />
        <Button onClick={onEdit}>{t("setup.title")}</Button>
      </div>
    </Study>
  );
}

function Summary({ view, found }: { view: View; found: Found | "failed" | null }) {
  if (found === "failed") return <p>{t("review.failed")}</p>;
  const worth = found?.options[0]?.worth;
  if (!found?.best || !worth) return <p>{t("hint.thinking")}</p>;
  return (
    <>
      <p>
        {outlook(view.scene.turn, worth, source(found))}{" "}
        {found.plies > 1 && t("analysis.distance", { count: found.plies })}
      </p>
      <p>
        <b>{t("analysis.best")}</b> {explain(found.best)}
      </p>
    </>
  );
}

/** The verdicts on a view's moves, which are null until the first arrive. */
function useAnalysis({ save, end }: View): Found | "failed" | null {
  const [latest, setLatest] = useState<{ save: string; found: Found | "failed" }>();
  useEffect(() => {
    const left = new AbortController();
    const deepen = async () => {
      for (const nodes of efforts) {
        const found = await adviser.ask("analysis.moves", { save, nodes }, left.signal);
        setLatest({ save, found });
        if (found.exact) return;
      }
    };
    if (!end) deepen().catch((error) => isAbort(error) || setLatest({ save, found: "failed" }));
    return () => left.abort();
  }, [save, end]);
  return latest?.save === save ? latest.found : null;
}
