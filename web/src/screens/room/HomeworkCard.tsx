import { beginHomework, markOf, partsOf, usePuzzleReports } from "../../features/rooms/homework";
import type { Mark, Task } from "../../live/protocol";
import { t } from "../../messages";
import { courseText } from "../../messages/course";
import { Row } from "../../ui/Page";
import type { RoomProps } from "./props";

/** No mark relies on its colour. */
export const markSigns: Record<Mark, string> = { firstTry: "★", helped: "✓", tried: "…" };

/** A lesson has a name, and a puzzle goes by its place in the homework. */
export function taskName({ id: task }: Task, index: number): string {
  const { screen, id } = partsOf(task);
  return screen === "lesson"
    ? courseText("lesson", id)
    : t("homework.puzzle", { number: index + 1 });
}

/** A member's homework, with their own marks. */
export function HomeworkCard({ app, visit, membership: { homework, member } }: RoomProps) {
  usePuzzleReports(app, visit);
  if (!homework?.length) return null;
  const isOpen = (task: Task) => (markOf(task, member) ?? "tried") === "tried";
  const begin = (first: Task) => {
    const tasks = [first, ...homework.filter((task) => task !== first && isOpen(task))];
    beginHomework(app, { room: visit.id, tasks: tasks.map(({ id }) => id) });
  };
  return (
    <>
      <h2>{t("homework.title")}</h2>
      <p class="aside">{t("homework.seen")}</p>
      <ul class="rows">
        {homework.map((task, i) => {
          const mark = markOf(task, member);
          return (
            <li key={task.id}>
              <Row
                badge={{
                  content: mark ? markSigns[mark] : i + 1,
                  kind: isOpen(task) ? "" : "good",
                }}
                title={taskName(task, i)}
                details={mark ? [t(`homework.${mark}`)] : []}
                onClick={() => begin(task)}
              />
            </li>
          );
        })}
      </ul>
    </>
  );
}
