import { useState } from "preact/hooks";
import { download } from "../../browser/transfer";
import { goReady } from "../../go/core";
import { GoError } from "../../go/instance";
import { opponentValues } from "../../go/protocol";
import { dateInWords, t } from "../../messages";
import { opponentName } from "../../messages/opponents";
import { newestFirst } from "../../session/past";
import type { PastGame } from "../../storage/games";
import { Button } from "../../ui/Button";
import { Icon } from "../../ui/Icon";
import { Page, Row } from "../../ui/Page";
import { toast } from "../../ui/Toast";
import { details, Paged, scores } from "../shared/rows";
import type { ScreenProps } from "../shared/screen";
import { sheetOf } from "../shared/sheet";

const results = ["won", "drawn", "lost"] as const;
const badges = { won: "good", drawn: "", lost: "bad" };

export function Games({ app: { past, router } }: ScreenProps<"games">) {
  const { games } = past.data;
  // A deleted game keeps its row, with a way back, until the player leaves.
  const [deleted, setDeleted] = useState<PastGame[]>([]);
  const rows = newestFirst([...games, ...deleted]);
  const toggle = (game: PastGame) => {
    if (!deleted.includes(game)) {
      if (past.remove(game)) setDeleted([...deleted, game]);
    } else if (past.putBack(game)) {
      setDeleted(deleted.filter((other) => other !== game));
    }
  };
  const show = ({ link, you, opponent, ended }: PastGame) =>
    router.go({ screen: "record", link, from: "past", you: you ?? undefined, opponent, ended });
  return (
    <Page title={t("games.title")}>
      {past.unreadable ? (
        <p class="refusal">{t("games.unreadable")}</p>
      ) : (
        rows.length === 0 && <p>{t("games.none")}</p>
      )}
      <Tally games={games} />
      <div class="actions">
        <Button onClick={() => router.go({ screen: "open" })}>{t("open.title")}</Button>
        <Button disabled={games.length === 0} onClick={() => exportAll(games)}>
          {t("games.export")}
        </Button>
      </div>
      {rows.length > 0 && (
        <Paged
          items={rows}
          row={(game) => (
            <Entry
              key={game.ended + game.link}
              game={game}
              deleted={deleted.includes(game)}
              show={() => show(game)}
              toggle={() => toggle(game)}
            />
          )}
        />
      )}
    </Page>
  );
}

function resultOf({ outcome, you }: PastGame): (typeof results)[number] {
  return outcome === "draw" ? "drawn" : outcome === you ? "won" : "lost";
}

/** The player's results against each level that they have met. */
function Tally({ games }: { games: PastGame[] }) {
  const met = opponentValues.filter((level) => games.some((it) => it.you && it.opponent === level));
  if (met.length === 0) return null;
  return (
    <div class="card">
      <table class="tally">
        <thead>
          <tr>
            <th scope="col">{t("start.opponent")}</th>
            {results.map((result) => (
              <th key={result} scope="col">
                {t(`games.${result}`)}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {met.map((level) => (
            <tr key={level}>
              <th scope="row">{opponentName(level)}</th>
              {results.map((result) => (
                <td key={result}>
                  {games.filter((it) => it.opponent === level && resultOf(it) === result).length}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

function Entry(props: { game: PastGame; deleted: boolean; show: () => void; toggle: () => void }) {
  const { game, deleted, show, toggle } = props;
  const { you, outcome } = game;
  const [result, opponent] = [resultOf(game), opponentName(game.opponent)];
  const title = you
    ? t(`games.${result}.against`, { opponent })
    : `${opponent}: ${t(`games.outcome.${outcome}`)}`;
  const date = dateInWords(game.ended);
  const badge = you
    ? { content: t(`games.${result}`).charAt(0), kind: badges[result] }
    : { content: scores[outcome], kind: "score" };
  return (
    <li class={deleted ? "deleted" : ""}>
      <Row
        badge={badge}
        title={title}
        detail={deleted ? t("games.deleted") : details(game, date, you ? t(`color.${you}`) : "")}
        onClick={show}
      />
      <button
        type="button"
        class="menu-button"
        aria-label={t(deleted ? "games.putBack" : "games.delete", { game: title })}
        onClick={toggle}
      >
        <Icon name={deleted ? "undo" : "bin"} />
      </button>
    </li>
  );
}

async function exportAll(games: PastGame[]): Promise<void> {
  await goReady;
  const texts = games.flatMap((game) => {
    try {
      return [sheetOf(game).text];
    } catch (error) {
      if (!(error instanceof GoError)) throw error;
      return [];
    }
  });
  download(t("games.file"), texts.join("\n"));
  const count = games.length - texts.length;
  if (count > 0) toast(t("games.leftOut", { count }));
}
