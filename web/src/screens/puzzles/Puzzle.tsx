import { useMemo } from "preact/hooks";
import { coach } from "../../go/coach";
import type { ListedPuzzle } from "../../go/protocol";
import { t } from "../../messages";
import { usualGames } from "../../session/terms";
import { Notice } from "../../ui/Page";
import { Study } from "../../ui/Study";
import { achieve, train } from "../shared/learning";
import type { ScreenProps } from "../shared/screen";
import { type Collection, finished, gradeName, nextIn, setNamed, tasksOf } from "./collection";
import { Steps } from "./Steps";
import { WithPuzzles } from "./WithPuzzles";

export function Puzzle(props: ScreenProps<"puzzle">) {
  return (
    <WithPuzzles>
      {(all) => {
        const puzzle = all.puzzles.find(({ key }) => key === props.route.id);
        if (!puzzle) return <Notice title={t("puzzles.title")} text={t("address.unknown")} />;
        return <Listed {...props} all={all} puzzle={puzzle} />;
      }}
    </WithPuzzles>
  );
}

interface Props extends ScreenProps<"puzzle"> {
  all: Collection;
  puzzle: ListedPuzzle;
}

function Listed({ app, route, all, puzzle }: Props) {
  const { router, progress, training } = app;
  const { key, goal, rating, theme } = puzzle;
  const id = usualGames.includes(puzzle.variant) ? route.set : puzzle.variant;
  const set = useMemo(() => setNamed(all, id), [all, id]);
  const tasks = useMemo(() => tasksOf(all, puzzle), [all, puzzle]);
  const { skill } = training.data;
  // A puzzle that the player has finished before says nothing of their skill.
  const rate = (solved: boolean) =>
    finished(progress.data).has(key) ||
    train(app, { skill: coach("puzzle.rate", { skill, rating, solved }) });
  // The theme would give the answer away.
  const caption = (solved: boolean) =>
    [
      gradeName(puzzle),
      solved && t(`theme.${theme}`),
      t("puzzles.rating", { rating: coach("puzzle.rating", skill) }),
    ]
      .filter(Boolean)
      .join(" · ");
  return (
    <Study holds="workbench" title={puzzle === all.daily ? t("puzzles.daily") : set.name}>
      <Steps
        app={app}
        tasks={tasks}
        goal={goal}
        about={t(`puzzle.${goal}.about`)}
        caption={caption}
        onVerdict={rate}
        onSolved={(clean) => achieve(app, { [clean ? "solved" : "helped"]: [key] })}
        onNext={() => router.replace({ screen: "puzzle", id: nextIn(set, app, key), set: set.id })}
      />
    </Study>
  );
}
