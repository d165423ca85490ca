import { useEffect, useMemo, useState } from "preact/hooks";
import type { App } from "../../features/app";
import { PuzzleBoard } from "../../features/exercises/PuzzleBoard";
import { NextStepButton } from "../../features/exercises/path";
import { addProgress } from "../../features/exercises/progress";
import { fetchedPuzzleFile, readPuzzleFile } from "../../features/exercises/puzzle-files";
import { coach } from "../../go/coach";
import type { ChapterPuzzle } from "../../go/protocol";
import { t } from "../../messages";
import { courseText } from "../../messages/course";
import { useVisitState } from "../../route/hooks";
import { BoardPage, SourceBadge } from "../../ui/BoardPage";
import { Pending } from "../../ui/Page";

interface Props {
  app: App;
  /** The chapter's name. */
  name: string;
}

/** Practice for a chapter of the middle game: one puzzle for each visit, from the chapter's file. */
export function ChapterPuzzles({ app, name, fileName }: Props & { fileName: string }) {
  const [last] = useVisitState("last", "");
  const pick = (file: string) => {
    const [finished, seed] = [app.progress.data.lessons, Math.floor(Math.random() * 2 ** 32)];
    return coach("chapter.puzzle", { name, file, finished, last, seed });
  };
  const [atOnce] = useState(() => {
    const file = fetchedPuzzleFile(app, fileName);
    return file ? pick(file) : null;
  });
  const [puzzle, setPuzzle] = useVisitState("puzzle", atOnce);
  const [failed, setFailed] = useState(false);
  useEffect(() => {
    if (puzzle || failed) return;
    readPuzzleFile(app, fileName, pick)
      .then(setPuzzle)
      .catch((error) => {
        console.warn(error);
        setFailed(true);
      });
  }, [failed]);

  const title = courseText("chapter", name);
  if (failed)
    return <Pending title={title} text={t("puzzles.failed")} retry={() => setFailed(false)} />;
  if (!puzzle) return <Pending title={title} text={t("chapter.fetching")} />;
  return (
    <BoardPage holds="exercise" title={title} badge={<SourceBadge source="exact" />}>
      <Practice app={app} name={name} puzzle={puzzle} />
    </BoardPage>
  );
}

function Practice({ app, name, puzzle }: Props & { puzzle: ChapterPuzzle }) {
  const { entry, question, reason, points } = puzzle;
  const questions = useMemo(() => [question], [question]);
  const { solved, toSolve } = coach("chapter.score", { name, finished: app.progress.data.lessons });
  const done = solved >= toSolve;
  return (
    <PuzzleBoard
      app={app}
      questions={questions}
      about={courseText("chapter", name, "task")}
      caption={() => (done ? t("chapter.done") : t("chapter.toSolve", { number: toSolve }))}
      dots={{ done: Math.min(solved, toSolve), of: toSolve }}
      idea={{
        right: courseText("chapter", reason, "right"),
        wrong: courseText("chapter", reason, "wrong"),
        points,
      }}
      onward={done && <NextStepButton app={app} after={name} />}
      onSolved={(withoutHelp) => withoutHelp && addProgress(app, { lessons: [entry] })}
      onNext={() => app.router.replace({ screen: "drill", id: name }, { last: entry })}
    />
  );
}
