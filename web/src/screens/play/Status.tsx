import { Sentence } from "../../features/game/Sentence";
import { loadGo, loading } from "../../go/game";
import { t } from "../../messages";
import { opponentName } from "../../messages/opponents";
import type { Game } from "../../session/game";
import { advice, news, prompt } from "../../session/sentences";
import type { Session } from "../../session/session";

interface Props {
  game: Game;
  selecting: boolean;
  resigning: boolean;
}

/** The status line. Its height is fixed, so that the board stays put. */
export function Status({ game, selecting, resigning }: Props) {
  const { session } = game;
  const failed = loading.value === "failed";
  return (
    <div class="status">
      <p role="status">
        {session && !game.stalled && !failed ? (
          <Sentence
            view={session.view}
            refused={resigning || session.refusal !== ""}
            text={session.view.end ? "" : sentence(session, { game, selecting, resigning })}
          />
        ) : (
          t(failed ? "loading.failed" : "loading.progress", { percent: loading.value })
        )}
      </p>
      {failed && (
        <button type="button" class="link" onClick={loadGo}>
          {t("control.retry")}
        </button>
      )}
      {game.justRestarted && (
        <button type="button" class="link" onClick={() => game.restore()}>
          {t("control.restore")}
        </button>
      )}
    </div>
  );
}

function sentence({ view, refusal }: Session, { game, selecting, resigning }: Props): string {
  const { hint, notice, delay } = game;
  if (resigning) return t("resign.question");
  if (refusal) return t(`refusal.${refusal}`);
  if (hint) return advice(hint, view.you);
  if (delay) return t(`computer.${delay}`, { opponent: opponentName(view.opponent) });
  if (selecting) return t("selected");
  return `${notice ? t(notice) : news(view)} ${prompt(view)}`.trim();
}
