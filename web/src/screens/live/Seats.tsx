/** One link holds a player's secret, and so all their seats. It is shown on one device, and used on another. */
import { useLayoutEffect, useState } from "preact/hooks";
import type { App } from "../../features/app";
import { LinkCard } from "../../features/invitations/LinkCard";
import { problemText, StatusLine } from "../../features/invitations/problem";
import { Connection } from "../../live/connection";
import type { Game, Reason } from "../../live/protocol";
import { t } from "../../messages";
import { feedOf } from "../../session/feed";
import { isSecret } from "../../storage/seats";
import { Button } from "../../ui/Button";
import { Notice, Page } from "../../ui/Page";
import { useUnmountSignal } from "../../ui/unmount-signal";
import type { ScreenProps } from "../screen";

/** How many of the link's opponents are named. */
const mostNamed = 5;

export function Seats({ app, route: { key } }: ScreenProps<"seats">) {
  if (key === undefined) return <OwnSeats app={app} />;
  if (!isSecret(key)) return <Notice title={t("device.title")} text={t("device.damaged")} />;
  return <LinkedSeats app={app} secret={key} />;
}

function OwnSeats({ app }: { app: App }) {
  const { seats, connection } = feedOf(app);
  useLayoutEffect(() => void seats.ensureSecret(), [seats]);
  const [{ secret }, title] = [seats, t("device.title")];
  if (connection.state === "absent") return <Notice title={title} text={t("live.absent")} />;
  // The link lacks the seats of older secrets until the server has merged them.
  const problem = seats.unmerged.length > 0 ? problemText(connection.state) : "";
  return (
    <Page layout="narrow" title={title}>
      <div class="inviting">
        <StatusLine problem={problem} text={t("device.about")} />
        {secret && !problem && <LinkCard route={{ screen: "seats", key: secret }} />}
        <p>
          <small>{t("device.keep", { button: t("open.title") })}</small>
        </p>
      </div>
    </Page>
  );
}

/** Shows the games of a link. Nothing changes before the press, since a link's preview may open it too. */
function LinkedSeats({ app, secret }: { app: App; secret: string }) {
  const [games, setGames] = useState<Game[]>();
  const [refusal, setRefusal] = useState<Reason>("");
  // The feed's own socket goes on following this device.
  const [preview] = useState(() => new Connection(app));
  const signal = useUnmountSignal();
  useLayoutEffect(() => {
    void preview.ask({ type: "follow", secret }).then(({ games, reason = "" }) => {
      setRefusal(reason);
      if (!reason) setGames((games ?? []).filter(({ stage }) => stage !== "cancelled"));
    });
    return () => preview.close();
  }, [preview, secret]);
  const take = async () => {
    const reason = await feedOf(app).adopt(secret, signal);
    setRefusal(reason);
    // Going back instead would leave the secret in the history.
    if (!reason) app.router.replace({ screen: "people" });
  };

  const problem = problemText(preview.state, refusal);
  return (
    <Page layout="narrow" title={t("device.title")}>
      <div class="inviting">
        {games && <GameSummary games={games} />}
        {games && <p>{t("device.yours")}</p>}
        {games && (
          <Button primary onClick={take}>
            {t("device.take")}
          </Button>
        )}
        <StatusLine problem={problem} text={!games && t("live.connecting")} />
      </div>
    </Page>
  );
}

function GameSummary({ games }: { games: Game[] }) {
  const pairs = games
    .filter(({ white, black }) => white.name || black.name)
    .map(({ white, black }) => [white.name, black.name].filter(Boolean).sort().join(" – "));
  return (
    <>
      <h2 class="host">{t("device.holds", { games: games.length })}</h2>
      <div class="terms">
        <ul>
          {[...new Set(pairs)].slice(0, mostNamed).map((pair) => (
            <li key={pair}>{pair}</li>
          ))}
        </ul>
      </div>
    </>
  );
}
