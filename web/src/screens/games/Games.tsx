import type { App } from "../../features/app";
import { WithLibrary } from "../../features/library/WithLibrary";
import { GoError } from "../../go/instance";
import { t } from "../../messages";
import { inWords } from "../../messages/cause";
import { useNoted } from "../../route/hooks";
import { isResult, type LibraryGame, listed, timing } from "../../storage/library-game";
import { Page } from "../../ui/Page";
import { Paged } from "../../ui/Paged";
import { toast } from "../../ui/Toast";
import type { ScreenProps } from "../screen";
import { Entry } from "./GameRow";
import { StorageNote } from "./StorageNote";
import { Tally } from "./Results";
import { Transfer } from "./Transfer";

/** How many of the deleted games show without asking for more. */
const latestDeleted = 2;

export function Games({ app }: ScreenProps<"games">) {
  return (
    <WithLibrary library={app.library}>{(all) => <List app={app} all={listed(all)} />}</WithLibrary>
  );
}

function List({ app, all }: { app: App; all: LibraryGame[] }) {
  // A game that is deleted during this visit keeps its place, with a way back.
  const [touched, setTouched] = useNoted<string[]>("touched", []);
  const { fault } = app.library;
  const games = all.filter(({ deleted }) => !deleted);
  const live = games.some(({ kind }) => kind === "live");
  const rows = all.filter(({ id, deleted }) => !deleted || touched.includes(id));
  const bin = all
    .filter(({ id, deleted }) => deleted && !touched.includes(id))
    .sort((a, b) => Number(b.deleted) - Number(a.deleted));

  const row = (game: LibraryGame) => {
    const toggle = () => {
      setTouched([...touched, game.id]);
      app.game.setDeleted(game.id, !game.deleted);
      void app.library.put([{ ...game, deleted: game.deleted ? undefined : Date.now() }]);
    };
    return <Entry key={game.id} game={game} open={() => open(app, game)} toggle={toggle} />;
  };
  return (
    <Page kind="gallery" title={t("games.title")}>
      {fault && <p class="refusal">{t(`games.${fault}`)}</p>}
      {games.length === 0 && !fault && <p>{t("games.none")}</p>}
      <div class="overview">
        <Tally library={app.library} />
        <div>
          <Transfer app={app} live={live} games={all.filter((it) => !it.deleted || isResult(it))} />
          {games.length > 0 && <StorageNote app={app} live={live} />}
        </div>
      </div>
      {rows.length > 0 && <Paged items={rows} row={row} />}
      {bin.length > 0 && (
        <>
          <h2>{t("games.bin")}</h2>
          <Paged name="bin" first={latestDeleted} items={bin} row={row} />
        </>
      )}
    </Page>
  );
}

/** An unfinished game of this device goes on, as does a live one. Any other is shown. */
async function open({ router, game: inProgress }: App, game: LibraryGame): Promise<void> {
  const { kind, link, thread, changed: ended } = game;
  if (kind === "message") return router.go({ screen: "record", link, thread, from: "message" });
  if (kind === "study")
    return router.go({ screen: "analysis", link, study: game.id }, { text: game.text });
  if (kind === "saved") return router.go({ screen: "record", link, from: "past", ended });
  if (game.rematchOffered || game.standing === "rematch")
    return router.go({ screen: "live", id: game.id });
  if (game.outcome !== "unfinished" || game.standing === "gone") {
    const players = {
      you: game.you ?? undefined,
      opponent: kind === "live" ? undefined : game.opponent,
    };
    return router.go({ screen: "record", link, from: "past", ...players, ...timing(game), ended });
  }
  if (kind === "live") return router.go({ screen: "live", id: game.id });
  const resumed = inProgress.resume({ clock: null, serious: false, ...game });
  router.go({ screen: "play" });
  try {
    await resumed;
  } catch (error) {
    if (!(error instanceof GoError)) throw error;
    toast(t("open.refused", { cause: inWords(error.cause) }));
  }
}
