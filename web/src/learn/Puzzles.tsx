import { Fragment } from "preact";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { Board } from "../board/Board";
import { t } from "../messages";
import { leave } from "../screen";
import { Button } from "../ui/Button";
import { Page, Row, Waiting } from "../ui/Page";
import {
  type Collection,
  collection,
  gradeName,
  loadPuzzles,
  type PuzzleSet,
  setsOf,
  solve,
  solving,
  tasksOf,
} from "./collection";
import { goal, Puzzle } from "./Puzzle";
import { progress } from "./progress";

export function Puzzles() {
  useLayoutEffect(() => void loadPuzzles(), []);
  const all = collection.value;
  const title = t("puzzles.title");
  if (!all) return <Waiting title={title} onBack={leave} />;
  if (all === "failed") {
    return (
      <Page title={title} onBack={leave}>
        <p role="status">{t("puzzles.failed")}</p>
        <Button onClick={loadPuzzles}>{t("control.retry")}</Button>
      </Page>
    );
  }
  const current = solving.value;
  if (current) return <Puzzle all={all} solving={current} />;

  const sets = setsOf(all);
  return (
    <Page title={title} onBack={leave}>
      <Daily all={all} />
      {(["grade", "phase", "theme"] as const).map((by) => (
        <Fragment key={by}>
          <h2>{t(`puzzles.by.${by}`)}</h2>
          <ul class="rows">
            {sets[by].map((set) => (
              <li key={set.name}>
                <Row title={set.name} onClick={() => solve(all, set)}>
                  <Share set={set} />
                </Row>
              </li>
            ))}
          </ul>
        </Fragment>
      ))}
    </Page>
  );
}

function Daily({ all }: { all: Collection }) {
  const { daily, puzzles } = all;
  const scene = useMemo(() => tasksOf(all, daily)[0]?.view.scene, [all, daily]);
  if (!scene) return null;
  const done = finished().has(daily.key);
  const set = { name: t("puzzles.title"), puzzles };
  return (
    <section class="card daily">
      <div inert>
        <Board bare scene={scene} />
      </div>
      <div>
        <h2>{t("puzzles.daily")}</h2>
        <p>{done ? t("puzzles.dailyDone") : `${goal(daily, scene.turn)} ${gradeName(daily)}.`}</p>
        <Button primary={!done} onClick={() => solve(all, set, daily)}>
          {t(done ? "puzzles.again" : "puzzles.solve")}
        </Button>
      </div>
    </section>
  );
}

function finished(): Set<string> {
  return new Set([...progress.value.solved, ...progress.value.helped]);
}

/** How much of a set is done. */
function Share({ set: { puzzles } }: { set: PuzzleSet }) {
  const keys = finished();
  const done = puzzles.filter(({ key }) => keys.has(key)).length;
  return (
    <span class="set-share">
      {t("puzzles.share", { done, of: puzzles.length })}
      <i style={{ backgroundSize: `${(100 * done) / puzzles.length}%` }} />
    </span>
  );
}
