import { useMemo } from "preact/hooks";
import { Thumbnail } from "../../board/Thumbnail";
import { type Collection, gradeName } from "../../features/exercises/collection";
import { withPuzzles } from "../../features/exercises/with-puzzles";
import { go } from "../../go/game";
import type { Scene } from "../../go/protocol";
import { maxTasks } from "../../live/protocol";
import { language, t } from "../../messages";
import { courseText } from "../../messages/course";
import { useVisitState } from "../../route/hooks";
import { Button } from "../../ui/Button";
import { formAct, type RoomProps } from "./props";
import { RoomPage } from "./RoomPage";

/** How many of a set's puzzles are offered at a time. */
const pageLength = 12;

interface Offer {
  task: string;
  title: string;
  about: string;
  scene: Scene | undefined;
}

/** An organiser ticks the lessons and puzzles of the homework. */
export const Assign = withPuzzles<RoomProps>(Picker);

function Picker(props: RoomProps & { collection: Collection }) {
  const { app, visit, membership, collection } = props;
  const act = formAct(props);
  const assigned = membership.homework?.map(({ id }) => id) ?? [];
  const [tasks, setTasks] = useVisitState("tasks", assigned);
  const [source, setSource] = useVisitState("source", assigned.length > 0 ? "chosen" : "lessons");
  const [length, setLength] = useVisitState("length", pageLength);
  const sets = useMemo(() => Object.values(collection.sets()).flat(), [collection, language()]);
  const puzzles = sets.find(({ id }) => id === source)?.puzzles;
  // The list of what is chosen keeps a task that is unticked, so that no row moves under a finger.
  const offers = useMemo(() => {
    if (puzzles)
      return offersOf(
        collection,
        puzzles.slice(0, length).map(({ key }) => `puzzle:${key}`),
      );
    return offersOf(collection, source === "chosen" ? tasks : undefined);
  }, [collection, source, length, language()]);

  const save = async () => {
    if (!(await act("assign", { tasks }))) return;
    const marks = { screen: "room", id: visit.id, show: "homework" } as const;
    if (assigned.length === 0 && tasks.length > 0) app.router.replace(marks);
    else app.router.back();
  };
  const isFull = tasks.length >= maxTasks;
  return (
    <RoomPage {...props} title={t("homework.choose")}>
      <p>{t("homework.about", { most: maxTasks })}</p>
      <select
        class="field"
        aria-label={t("homework.source")}
        value={source}
        onChange={({ currentTarget }) => {
          setSource(currentTarget.value);
          setLength(pageLength);
        }}
      >
        <option value="chosen">{t("homework.chosen", { tasks: tasks.length })}</option>
        <option value="lessons">{t("homework.lessons")}</option>
        {sets.map(({ id, name }) => (
          <option key={id} value={id}>
            {t("puzzles.title")}: {name}
          </option>
        ))}
      </select>
      {offers.length > 0 && (
        <div class="rows">
          {offers.map(({ task, title, about, scene }) => (
            <label key={task} class="row pick">
              <span class="pictured">{scene && <Thumbnail scene={scene} />}</span>
              <span class="row-text">
                <b>{title}</b> <small>{about}</small>
              </span>
              <input
                type="checkbox"
                checked={tasks.includes(task)}
                disabled={isFull && !tasks.includes(task)}
                onChange={({ currentTarget: { checked } }) =>
                  setTasks(checked ? [...tasks, task] : tasks.filter((it) => it !== task))
                }
              />
            </label>
          ))}
        </div>
      )}
      {puzzles && puzzles.length > length && (
        <Button onClick={() => setLength(length + pageLength)}>{t("games.more")}</Button>
      )}
      <button type="button" class="button primary last" onClick={save}>
        {t("room.save")} ({tasks.length})
      </button>
    </RoomPage>
  );
}

/** Describes some tasks, or else every lesson. One that this page does not have goes by its id. */
function offersOf(collection: Collection, tasks?: string[]): Offer[] {
  const lessons = go("lesson.all", {}).map(({ name, diagram }) => ({
    task: `lesson:${name}`,
    title: courseText("lesson", name),
    about: courseText("lesson", name, "about"),
    scene: diagram,
  }));
  if (!tasks) return lessons;
  const listed = collection.puzzles.filter(({ key }) => tasks.includes(`puzzle:${key}`));
  const pictures = collection.pictures(listed.map(({ key }) => key));
  const puzzles = listed.map((puzzle, i) => ({
    task: `puzzle:${puzzle.key}`,
    title: t(`theme.${puzzle.theme}`),
    about: gradeName(puzzle),
    scene: pictures[i]?.scene,
  }));
  const known = [...lessons, ...puzzles];
  return tasks.map(
    (task) =>
      known.find((it) => it.task === task) ?? { task, title: task, about: "", scene: undefined },
  );
}
