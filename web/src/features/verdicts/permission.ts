/** Every screen that judges positions asks here first, since they may be those of a game in progress. */
import { useLayoutEffect, useMemo } from "preact/hooks";
import { go } from "../../go/game";
import type { GameAt, HelpRuling } from "../../go/protocol";
import { t } from "../../messages";
import { toast } from "../../ui/Toast";
import type { App } from "../app";

/** What Go would make of verdicts on a line. It is null until the player's games have been read. */
export function useRuling({ game, library }: App, { link, moves }: GameAt): HelpRuling | null {
  useLayoutEffect(() => void library.load(), [library]);
  const [games, save] = [library.games, game.session?.view.save];
  const known = games !== null && (save !== undefined || !game.exists);
  return useMemo(
    () => (known ? game.ruleOnVerdicts({ link, moves }) : null),
    [known, games, save, link, moves],
  );
}

interface Permission {
  allowed: boolean;
  refusal: string;
}

/** Whether verdicts on a line may be shown, and if not, why. Once they may, Go counts them as given. */
export function useVerdicts(app: App, shown: GameAt): Permission {
  const ruling = useRuling(app, shown);
  useLayoutEffect(() => {
    if (!ruling?.helped.length) return;
    app.game.reportVerdicts(shown);
    toast(t("notice.helped"));
  }, [ruling]);
  return {
    allowed: ruling?.refusal === "",
    refusal: ruling?.refusal ? t(`withheld.${ruling.refusal}`) : "",
  };
}

/** The same for the moves that have led to a session's position. */
export function useSessionVerdicts(app: App, save: string): Permission {
  const line = useMemo(() => go("record.line", save), [save]);
  return useVerdicts(app, line);
}
