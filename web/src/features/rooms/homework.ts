/** Doing a room's homework: the way from task to task, and what its organiser is told. */
import { useLayoutEffect, useState } from "preact/hooks";
import type { Mark, Task } from "../../live/protocol";
import { feedOf } from "../../session/feed";
import type { RoomVisit } from "../../session/room-visit";
import type { App } from "../app";

/** A task's id is its screen and its own id there, such as "lesson:mills". */
export function partsOf(task: string) {
  const [kind, id = ""] = task.split(":");
  return { screen: kind === "lesson" ? ("lesson" as const) : ("puzzle" as const), id };
}

export function markOf(task: Task, member: number): Mark | undefined {
  return (["firstTry", "helped", "tried"] as const).find((mark) => task[mark]?.includes(member));
}

/** What a task's screen is told: the room, and the tasks from that one on. */
interface Assignment {
  room: string;
  tasks: string[];
}

export function beginHomework({ router }: App, homework: Assignment, how: "go" | "replace" = "go") {
  const [task] = homework.tasks;
  if (task) router[how](partsOf(task), { homework });
  else router.back({ screen: "room", id: homework.room });
}

/** It is undefined unless the player came to this screen from their homework. */
export function useHomework(app: App) {
  const [homework] = useState(app.router.visit.state.homework as Assignment | undefined);
  useLayoutEffect(() => void (homework && feedOf(app).enter(homework.room)), []);
  const visit = homework && feedOf(app).visit;
  usePuzzleReports(app, visit ?? undefined);
  if (!homework) return undefined;
  const [task, ...tasks] = homework.tasks;
  return {
    next: () => beginHomework(app, { ...homework, tasks }, "replace"),
    report: (mark: Mark) => void feedOf(app).enter(homework.room).act("report", { task, mark }),
  };
}

/** Reports the homework's puzzles as this device has them, so one that was solved offline is not lost. */
export function usePuzzleReports({ progress, training }: App, visit: RoomVisit | undefined): void {
  const { member = 0, homework } = visit?.membership ?? {};
  const due = (member ? (homework ?? []) : []).flatMap((task) => {
    const { screen, id } = partsOf(task.id);
    const lists = { helped: progress.data.helped, firstTry: progress.data.solved };
    const solved = (["helped", "firstTry"] as const).find((it) => lists[it].includes(id));
    const mark = solved ?? (training.data.missed.includes(id) ? ("tried" as const) : undefined);
    const known = markOf(task, member);
    const isNews = screen === "puzzle" && (known === "tried" ? solved : !known);
    return mark && isNews ? [{ task: task.id, mark }] : [];
  });
  const [sent] = useState(() => new Set<string>());
  useLayoutEffect(() => {
    for (const report of due) {
      const key = Object.values(report).join();
      if (!sent.has(key) && sent.add(key)) void visit?.act("report", report);
    }
  });
}
