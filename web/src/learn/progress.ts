import { t } from "../messages";
import { Store } from "../store";
import { toast } from "../ui/Toast";

export interface Progress {
  /** The names of the finished lessons. */
  lessons: string[];
  /** The keys of the puzzles that were solved with no wrong move and no hint. */
  solved: string[];
  /** The keys of those finished with either. */
  helped: string[];
}

const store = new Store<Progress>("progress", { lessons: [], solved: [], helped: [] }, (data) =>
  [data.lessons, data.solved, data.helped].every((list) =>
    list.every((name) => typeof name === "string"),
  ),
);

export const progress = store.data;

export function achieve(list: keyof Progress, name: string): void {
  const stored = store.update((data) => ({ ...data, [list]: [...new Set([...data[list], name])] }));
  if (!stored) toast(t("progress.unsaved"));
}
