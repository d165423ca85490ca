import { t } from "../../messages";
import type { Progress } from "../../storage/progress";
import { toast } from "../../ui/Toast";
import type { App } from "./screen";

/** Adds to what the player has achieved. */
export function achieve({ progress }: App, more: Partial<Progress>): void {
  const add = (data: Progress) => {
    const union = (list: keyof Progress) => [...new Set([...data[list], ...(more[list] ?? [])])];
    return { lessons: union("lessons"), solved: union("solved"), helped: union("helped") };
  };
  if (!progress.update(add)) toast(t("progress.unsaved"));
}
