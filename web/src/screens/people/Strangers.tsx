import { useLayoutEffect } from "preact/hooks";
import type { App } from "../../features/app";
import { problemText } from "../../features/invitations/problem";
import { poolClock } from "../../live/protocol";
import { t } from "../../messages";
import { controlName } from "../../messages/clocks";
import { feedOf } from "../../session/feed";
import { Button } from "../../ui/Button";

/** One press looks for an opponent. The search goes on while the player does something else. */
export function Strangers({ app }: { app: App }) {
  const { pool } = feedOf(app);
  useLayoutEffect(() => pool.count(), [pool]);
  if (!pool.offered) return null;
  const { waiting, seeking, refusal } = pool;
  const count = waiting ? t("pool.waiting", { count: waiting }) : t("pool.nobody");
  const facts = `${t("variant.nine")} · ${controlName(poolClock)}`;
  return (
    <div class={seeking ? "strangers card" : "strangers"}>
      {seeking ? (
        <b class="searching">{t("pool.searching")}</b>
      ) : (
        <Button primary icon="friend" onClick={() => pool.seek()}>
          {t("pool.play")}
        </Button>
      )}
      <p aria-live="polite" class={refusal ? "refusal" : ""}>
        {problemText(refusal) || (
          <>
            {waiting !== undefined && <span>{count}</span>}{" "}
            <span>{seeking ? t(pool.after ? "pool.again" : "pool.meanwhile") : facts}</span>
          </>
        )}
      </p>
      {seeking && (
        <>
          <div class="actions">
            <Button onClick={() => app.router.switchTab("start")}>{t("pool.computer")}</Button>
            <Button onClick={() => app.router.go({ screen: "puzzles" })}>
              {t("puzzles.title")}
            </Button>
          </div>
          <button type="button" class="link" onClick={() => pool.stop()}>
            {t("pool.stop")}
          </button>
        </>
      )}
    </div>
  );
}
