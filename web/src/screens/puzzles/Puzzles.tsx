import { Fragment } from "preact";
import { useMemo } from "preact/hooks";
import { Board } from "../../board/Board";
import { coach } from "../../go/coach";
import { dateInWords, t } from "../../messages";
import { dueNow } from "../../storage/training";
import { Button } from "../../ui/Button";
import { Page, Row } from "../../ui/Page";
import type { App, ScreenProps } from "../shared/screen";
import {
  type Collection,
  finished,
  goalOf,
  gradeName,
  nextIn,
  type PuzzleSet,
  setNamed,
  setsOf,
  tasksOf,
} from "./collection";
import { WithPuzzles } from "./WithPuzzles";

export function Puzzles({ app }: ScreenProps<"puzzles">) {
  return <WithPuzzles>{(all) => <Sets app={app} all={all} />}</WithPuzzles>;
}

interface Props {
  app: App;
  all: Collection;
}

function Sets({ app, all }: Props) {
  const sets = setsOf(all);
  const progress = app.progress.data;
  const solve = (set: PuzzleSet) =>
    app.router.go({ screen: "puzzle", id: nextIn(set, app), set: set.id });
  return (
    <Page title={t("puzzles.title")}>
      <Daily app={app} all={all} />
      <ul class="rows">
        <li>
          <Row
            title={t("puzzles.fitting")}
            details={[
              t("puzzles.rating", { rating: coach("puzzle.rating", app.training.data.skill) }),
            ]}
            onClick={() => solve(setNamed(all, undefined))}
          />
        </li>
        <Mistakes app={app} />
      </ul>
      {(["grade", "phase", "theme", "game"] as const).map((by) => (
        <Fragment key={by}>
          <h2>{t(`puzzles.by.${by}`)}</h2>
          <ul class="rows">
            {sets[by].map((set) => (
              <li key={set.name}>
                <Row title={set.name} onClick={() => solve(set)}>
                  <Share set={set} keys={finished(progress)} />
                </Row>
              </li>
            ))}
          </ul>
        </Fragment>
      ))}
    </Page>
  );
}

/** The row of the player's own mistakes. With none due, it leads to the next or to the games that have more. */
function Mistakes({ app: { router, training } }: { app: App }) {
  const due = dueNow(training.data);
  const [next] = training.data.mistakes
    .filter((it) => it.due !== null)
    .sort((a, b) => Number(a.due) - Number(b.due));
  const later = next
    ? t("mistakes.next", { date: dateInWords(Number(next.due)) })
    : t("mistakes.none");
  return (
    <li>
      <Row
        title={t("mistakes.title")}
        details={[due.length > 0 ? t("mistakes.due", { count: due.length }) : later]}
        onClick={() =>
          router.go(next ? { screen: "mistake", link: next.link } : { screen: "games" })
        }
      />
    </li>
  );
}

function Daily({ app: { router, progress }, all }: Props) {
  const { daily } = all;
  const scene = useMemo(() => tasksOf(all, daily)[0]?.view.scene, [all, daily]);
  if (!scene) return null;
  const done = finished(progress.data).has(daily.key);
  return (
    <section class="card daily">
      <div inert>
        <Board bare scene={scene} />
      </div>
      <div>
        <h2>{t("puzzles.daily")}</h2>
        <p>
          {done ? t("puzzles.dailyDone") : `${goalOf(daily.goal, scene.turn)} ${gradeName(daily)}.`}
        </p>
        <Button primary={!done} onClick={() => router.go({ screen: "puzzle", id: daily.key })}>
          {t(done ? "puzzles.again" : "puzzles.solve")}
        </Button>
      </div>
    </section>
  );
}

/** How much of a set is done. */
function Share({ set: { puzzles }, keys }: { set: PuzzleSet; keys: Set<string> }) {
  const done = puzzles.filter(({ key }) => keys.has(key)).length;
  return (
    <span class="set-share">
      {t("puzzles.share", { done, of: puzzles.length })}
      <i style={{ backgroundSize: `${(100 * done) / puzzles.length}%` }} />
    </span>
  );
}
