/**
 * Verdicts on an unfinished game are help, so every screen asks here before it shows any. Go refuses
 * them for a serious or live game, and marks any other game as helped.
 */
import { useLayoutEffect, useMemo } from "preact/hooks";
import { go } from "../../go/game";
import type { GameAt, HelpRuling } from "../../go/protocol";
import { t } from "../../messages";
import { toast } from "../../ui/Toast";
import type { App } from "../app";

/** Asks Go whether verdicts may be shown, and marks no game. It is null until the games are loaded. */
export function useVerdictCheck(
  { game, library }: App,
  { link, moves }: GameAt,
): HelpRuling | null {
  useLayoutEffect(() => void library.load(), [library]);
  const [games, save] = [library.games, game.session?.view.save];
  const known = games !== null && (save !== undefined || !game.exists);
  return useMemo(
    () => (known ? game.ruleOnVerdicts({ link, moves }) : null),
    [known, games, save, link, moves],
  );
}

/** Whether verdicts may be shown, and if not, why. If they may, the games that they help are marked. */
export function useVerdictPermission(app: App, shown: GameAt) {
  const check = useVerdictCheck(app, shown);
  useLayoutEffect(() => {
    if (!check?.helped.length) return;
    app.game.reportVerdicts(shown);
    toast(t("notice.helped"));
  }, [check]);
  return {
    allowed: check?.refusal === "",
    refusal: check?.refusal ? t(`withheld.${check.refusal}`) : "",
  };
}

/** The same for the moves that have led to a session's position. */
export function useSessionPermission(app: App, save: string) {
  const line = useMemo(() => go("record.line", save), [save]);
  return useVerdictPermission(app, line);
}
