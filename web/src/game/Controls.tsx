import { t } from "../messages";
import type { View } from "../protocol";
import { Button } from "../ui/Button";
import { askForHint, command, playerToMove } from "./table";

export function Controls({ view }: { view: View | null }) {
  return (
    <div class="controls">
      <Button icon="undo" disabled={!view?.canUndo} onClick={() => command("undo")}>
        {t("control.undo")}
      </Button>
      <Button icon="hint" disabled={!view || !playerToMove(view)} onClick={askForHint}>
        {t("control.hint")}
      </Button>
      <Button icon="restart" disabled={!view} onClick={() => command("restart")}>
        {t("control.restart")}
      </Button>
    </div>
  );
}
