import { useMemo } from "preact/hooks";
import type { Task } from "../../go/protocol";
import { t } from "../../messages";
import { useNoted } from "../../route/hooks";
import { Exercise, type Work } from "../../session/exercise";
import type { Progress } from "../../storage/progress";
import { toast } from "../../ui/Toast";
import type { App } from "./screen";

/** An exercise for each task, as far as the player has come with it during this visit. */
export function useExercises(tasks: Task[]): Exercise[] {
  const [works] = useNoted<Work[]>("works", []);
  return useMemo(
    () =>
      tasks.map((task, i) => {
        works[i] ??= {};
        return new Exercise(task, works[i]);
      }),
    [tasks, works],
  );
}

export function achieve({ progress }: App, list: keyof Progress, name: string): void {
  const add = (data: Progress) => ({ ...data, [list]: [...new Set([...data[list], name])] });
  if (!progress.update(add)) toast(t("progress.unsaved"));
}
