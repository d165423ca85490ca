/** One link holds all of a player's seats. It is handed out on one device, and taken on another. */
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import type { App } from "../../features/app";
import { trouble } from "../../features/invitations/trouble";
import { Connection } from "../../live/connection";
import type { Game, Reason } from "../../live/protocol";
import { t } from "../../messages";
import { feedOf } from "../../session/feed";
import { isSecret } from "../../storage/seats";
import { Button } from "../../ui/Button";
import { Notice, Page } from "../../ui/Page";
import type { ScreenProps } from "../screen";
import { Handout } from "./Handout";

/** How many of the link's opponents are named. */
const mostNamed = 5;

export function Seats({ app, route: { key } }: ScreenProps<"seats">) {
  if (key === undefined) return <OwnSeats app={app} />;
  if (!isSecret(key)) return <Notice title={t("device.title")} text={t("device.damaged")} />;
  return <BroughtSeats app={app} secret={key} />;
}

function OwnSeats({ app }: { app: App }) {
  const { seats, connection } = feedOf(app);
  useLayoutEffect(() => void seats.ensure(), [seats]);
  const [{ secret }, title] = [seats, t("device.title")];
  if (connection.link === "absent") return <Notice title={title} text={t("live.absent")} />;
  // The link has a seat of an earlier secret only once the server has merged that.
  const fault = seats.unmerged.length > 0 && trouble(connection.link);
  return (
    <Page kind="narrow" title={title}>
      <div class="inviting">
        <p role="status" class={fault ? "refusal" : ""}>
          {fault || t("device.about")}
        </p>
        {secret && !fault && <Handout route={{ screen: "seats", key: secret }} />}
        <p>
          <small>{t("device.keep", { button: t("open.title") })}</small>
        </p>
      </div>
    </Page>
  );
}

/** Nothing changes before the press, since whatever opens a link may not be the player. */
function BroughtSeats({ app, secret }: { app: App; secret: string }) {
  const [games, setGames] = useState<Game[]>();
  const [refusal, setRefusal] = useState<Reason>("");
  // The feed's own socket goes on following this device.
  const [preview, left] = useMemo(() => [new Connection(), new AbortController()] as const, []);
  useLayoutEffect(() => {
    void preview.ask({ type: "follow", secret }).then(({ games, reason = "" }) => {
      setRefusal(reason);
      if (!reason) setGames((games ?? []).filter(({ stage }) => stage !== "cancelled"));
    });
    return () => {
      preview.close();
      left.abort();
    };
  }, [preview, left, secret]);
  const take = async () => {
    const reason = await feedOf(app).adopt(secret, left.signal);
    setRefusal(reason);
    // Going back instead would leave the secret in the history.
    if (!reason) app.router.replace({ screen: "games" });
  };

  const fault = trouble(preview.link) || trouble(refusal);
  return (
    <Page kind="narrow" title={t("device.title")}>
      <div class="inviting">
        {games && <Holdings games={games} />}
        {games && <p>{t("device.yours")}</p>}
        {games && (
          <Button primary onClick={take}>
            {t("device.take")}
          </Button>
        )}
        <p role="status" class={fault ? "refusal" : ""}>
          {fault || (!games && t("live.connecting"))}
        </p>
      </div>
    </Page>
  );
}

function Holdings({ games }: { games: Game[] }) {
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
