import { t } from "../../messages";
import type { Progress } from "../../storage/progress";
import { merged, type Training } from "../../storage/training";
import { toast } from "../../ui/Toast";
import type { App } from "../app";

/** Adds finished lessons or puzzles. Like the other two, it tells the player if storage fails. */
export function addProgress({ progress }: App, more: Partial<Progress>): void {
  const add = (data: Progress) => {
    const union = (list: keyof Progress) => [...new Set([...data[list], ...(more[list] ?? [])])];
    return { lessons: union("lessons"), solved: union("solved"), helped: union("helped") };
  };
  if (!progress.update(add)) toast(t("progress.unsaved"));
}

/** Adds a rating, a day, or mistakes to practise. */
export function addTraining(app: App, more: Partial<Training>): void {
  updateTraining(app, (data) => merged(data, more));
}

/** Notes that a position of any kind has just been solved, which moves Progress on to its next step. */
export function notePractice(app: App): void {
  addTraining(app, { practised: [Date.now()] });
}

export function updateTraining({ training }: App, change: (data: Training) => Training): void {
  if (!training.update(change)) toast(t("progress.unsaved"));
}
