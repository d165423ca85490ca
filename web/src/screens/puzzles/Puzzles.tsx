import { Fragment } from "preact";
import { useMemo } from "preact/hooks";
import { Board } from "../../board/Board";
import { LinkedBoard } from "../../board/LinkedBoard";
import { Thumbnail } from "../../board/Thumbnail";
import type { App } from "../../features/app";
import { coach } from "../../go/coach";
import { dateInWords, language, t } from "../../messages";
import { dueNow, streakOf } from "../../storage/training";
import { Button } from "../../ui/Button";
import { Icon } from "../../ui/Icon";
import { Page, Row } from "../../ui/Page";
import type { ScreenProps } from "../screen";
import {
  type Collection,
  finished,
  goalOf,
  gradeName,
  nextIn,
  type PuzzleSet,
  picturesOf,
  questionsOf,
  setNamed,
  setsOf,
} from "./collection";
import { WithPuzzles } from "./WithPuzzles";

export function Puzzles({ app }: ScreenProps<"puzzles">) {
  return <WithPuzzles app={app}>{(all) => <Sets app={app} all={all} />}</WithPuzzles>;
}

interface Props {
  app: App;
  all: Collection;
}

function Sets({ app, all }: Props) {
  const { router, progress, training } = app;
  const [sets, fitting] = useMemo(
    () => [setsOf(all), setNamed(all, undefined)] as const,
    [all, language()],
  );
  // Each set is shown by the puzzle that it would open on.
  const next = useMemo(() => {
    const every = [fitting, ...Object.values(sets).flat()];
    const keys = every.map((set) => nextIn(set, app));
    const pictures = picturesOf(all, keys);
    return new Map(every.map((set, i) => [set, { id: keys[i] ?? "", scene: pictures[i]?.scene }]));
  }, [all, sets, fitting, progress.data]);
  const opening = (set: PuzzleSet) => {
    const { id = "", scene } = next.get(set) ?? {};
    return {
      picture: scene && <Thumbnail scene={scene} />,
      onClick: () => router.go({ screen: "puzzle", id, set: set.id }),
    };
  };
  const done = finished(progress.data);
  return (
    <Page kind="gallery" title={t("puzzles.title")}>
      <Daily app={app} all={all} />
      <ul class="rows">
        <li>
          <Row
            title={t("puzzles.fitting")}
            details={[t("puzzles.rating", { rating: coach("puzzle.rating", training.data.skill) })]}
            {...opening(fitting)}
          />
        </li>
        <Mistakes app={app} />
        <li>
          <Row
            picture={<Blank />}
            badge={{ content: <Icon name="print" /> }}
            title={t("print.title")}
            details={[t("print.about")]}
            onClick={() => router.go({ screen: "print" })}
          />
        </li>
      </ul>
      {(["grade", "phase", "theme", "game"] as const).map((by) => (
        <Fragment key={by}>
          <h2>{t(`puzzles.by.${by}`)}</h2>
          <ul class="rows">
            {sets[by].map((set) => (
              <li key={set.name}>
                <Row title={set.name} {...opening(set)}>
                  <Share set={set} keys={done} />
                </Row>
              </li>
            ))}
          </ul>
        </Fragment>
      ))}
    </Page>
  );
}

function Blank() {
  return <Thumbnail scene={{ variant: "nine", white: { board: [] }, black: { board: [] } }} />;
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
        picture={next ? <LinkedBoard game={{ link: next.link, variant: "nine" }} /> : <Blank />}
        badge={{ content: "?" }}
        title={t("mistakes.title")}
        details={[due.length > 0 ? t("mistakes.due", { count: due.length }) : later]}
        onClick={() =>
          router.go(next ? { screen: "mistake", link: next.link } : { screen: "games" })
        }
      />
    </li>
  );
}

function Daily({ app: { router, training }, all }: Props) {
  const { daily } = all;
  const scene = useMemo(() => questionsOf(all, daily)[0]?.view.scene, [all, daily]);
  if (!scene) return null;
  const { length, today: done } = streakOf(training.data);
  return (
    <section class="card daily">
      <div inert>
        <Board bare scene={scene} />
      </div>
      <div>
        <h2>{t("puzzles.daily")}</h2>
        <p>
          {done ? t("puzzles.dailyDone") : `${goalOf(daily.goal, scene.turn)} ${gradeName(daily)}.`}{" "}
          {length > 0 && <b>{t("home.streak", { count: length })}</b>}
        </p>
        <Button
          primary={!done}
          onClick={() => router.go({ screen: "puzzle", id: daily.key }, { day: all.day })}
        >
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
