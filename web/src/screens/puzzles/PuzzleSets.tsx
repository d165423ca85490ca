import { Fragment } from "preact";
import { useMemo } from "preact/hooks";
import { Thumbnail } from "../../board/Thumbnail";
import type { App } from "../../features/app";
import {
  type Collection,
  finishedPuzzles,
  gradeName,
  nextPuzzleIn,
  type PuzzleSet,
} from "../../features/exercises/collection";
import { coach } from "../../go/coach";
import { go } from "../../go/game";
import { GoError, orRefusal } from "../../go/instance";
import { language, t } from "../../messages";
import { dateInWords } from "../../messages/dates";
import { dueNow, streakOf } from "../../storage/training";
import { Icon } from "../../ui/Icon";
import { Page, Row } from "../../ui/Page";

interface Props {
  app: App;
  collection: Collection;
}

/** All that there is beside the puzzle on show: the sets, the player's own mistakes, and sheets to print. */
export function PuzzleSets({ app, collection }: Props) {
  const { router, progress, training } = app;
  const [sets, forYou] = useMemo(
    () => [collection.sets(), collection.setNamed()] as const,
    [collection, language()],
  );
  // Each set is shown by the puzzle that it would open on.
  const next = useMemo(() => {
    const every = [forYou, ...Object.values(sets).flat()];
    const keys = every.map((set) => nextPuzzleIn(set, app));
    const pictures = collection.pictures(keys);
    return new Map(every.map((set, i) => [set, { id: keys[i] ?? "", scene: pictures[i]?.scene }]));
  }, [collection, sets, forYou, progress.data]);
  const rowProps = (set: PuzzleSet) => {
    const { id = "", scene } = next.get(set) ?? {};
    return {
      picture: scene && <Thumbnail scene={scene} />,
      onClick: () => router.go({ screen: "puzzle", id, set: set.id }),
    };
  };
  const done = finishedPuzzles(progress.data);
  return (
    <Page layout="gallery" title={t("puzzles.all")}>
      <ul class="rows">
        <DailyRow app={app} collection={collection} />
        <li>
          <Row
            title={t("puzzles.fitting")}
            details={[t("puzzles.rating", { rating: coach("puzzle.rating", training.data.skill) })]}
            {...rowProps(forYou)}
          />
        </li>
        <MistakesRow app={app} />
        <li>
          <Row
            picture={<EmptyBoard />}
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
                <Row title={set.name} {...rowProps(set)}>
                  <SetProgress set={set} keys={done} />
                </Row>
              </li>
            ))}
          </ul>
        </Fragment>
      ))}
    </Page>
  );
}

function DailyRow({ app: { router, training }, collection }: Props) {
  const { daily, day } = collection;
  const [picture] = useMemo(() => collection.pictures([daily.key]), [collection, daily]);
  const done = streakOf(training.data).today;
  return (
    <li>
      <Row
        picture={picture && <Thumbnail scene={picture.scene} />}
        badge={done ? { content: <Icon name="check" />, kind: "good" } : undefined}
        title={t("puzzles.daily")}
        details={[done ? t("puzzles.dailyDone") : gradeName(daily)]}
        onClick={() => router.go({ screen: "puzzle", id: daily.key }, { day })}
      />
    </li>
  );
}

function EmptyBoard() {
  return <Thumbnail scene={{ variant: "nine", white: { board: [] }, black: { board: [] } }} />;
}

/** It opens the mistake that is due first. If there is none, it leads to My games, to review one. */
function MistakesRow({ app: { router, training } }: { app: App }) {
  const due = dueNow(training.data);
  const [next] = training.data.mistakes
    .filter((it) => it.due !== null)
    .sort((a, b) => Number(a.due) - Number(b.due));
  const scene = next && orRefusal(() => go("record.scene", next.link));
  const later = next
    ? t("mistakes.next", { date: dateInWords(Number(next.due)) })
    : t("mistakes.none");
  return (
    <li>
      <Row
        picture={
          scene && !(scene instanceof GoError) ? <Thumbnail scene={scene} /> : <EmptyBoard />
        }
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

function SetProgress({ set: { puzzles }, keys }: { set: PuzzleSet; keys: Set<string> }) {
  const done = puzzles.filter(({ key }) => keys.has(key)).length;
  return (
    <span class="set-progress">
      {t("puzzles.share", { done, of: puzzles.length })}
      <i style={{ backgroundSize: `${(100 * done) / puzzles.length}%` }} />
    </span>
  );
}
