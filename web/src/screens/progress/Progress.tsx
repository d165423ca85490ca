import type { App } from "../../features/app";
import { WithLibrary } from "../../features/library/WithLibrary";
import { GoError } from "../../go/instance";
import { t } from "../../messages";
import { inWords } from "../../messages/cause";
import { useVisitState } from "../../route/hooks";
import { clockOf, isResult, type LibraryGame, listed } from "../../storage/library-game";
import { Page } from "../../ui/Page";
import { Paged } from "../../ui/Paged";
import { toast } from "../../ui/Toast";
import type { ScreenProps } from "../screen";
import { GameRow } from "./GameRow";
import { Results } from "./Results";
import { StorageNote } from "./StorageNote";
import { Transfer } from "./Transfer";

const deletedShownAtFirst = 2;

export function Progress({ app }: ScreenProps<"progress" | "games">) {
  return (
    <WithLibrary library={app.library}>{(all) => <List app={app} all={listed(all)} />}</WithLibrary>
  );
}

function List({ app, all }: { app: App; all: LibraryGame[] }) {
  // A game that is deleted during this visit stays in its row, where it can be brought back.
  const [toggled, setToggled] = useVisitState<string[]>("toggled", []);
  const { fault } = app.library;
  const games = all.filter(({ deleted }) => !deleted);
  const live = games.some(({ kind }) => kind === "live");
  const rows = all.filter(({ id, deleted }) => !deleted || toggled.includes(id));
  const bin = all
    .filter(({ id, deleted }) => deleted && !toggled.includes(id))
    .sort((a, b) => Number(b.deleted) - Number(a.deleted));

  const row = (game: LibraryGame) => {
    const toggle = () => {
      setToggled([...toggled, game.id]);
      app.game.setDeleted(game.id, !game.deleted);
      void app.library.put([{ ...game, deleted: game.deleted ? undefined : Date.now() }]);
    };
    return <GameRow key={game.id} game={game} onOpen={() => open(app, game)} onToggle={toggle} />;
  };
  return (
    <Page layout="gallery" title={t("games.title")}>
      {fault && <p class="refusal">{t(`games.${fault}`)}</p>}
      {games.length === 0 && !fault && <p>{t("games.none")}</p>}
      <div class="overview">
        <Results library={app.library} />
        <div>
          <Transfer app={app} live={live} games={all.filter((it) => !it.deleted || isResult(it))} />
          {games.length > 0 && <StorageNote app={app} live={live} />}
        </div>
      </div>
      {rows.length > 0 && <Paged items={rows} row={row} />}
      {bin.length > 0 && (
        <>
          <h2>{t("games.bin")}</h2>
          <Paged name="bin" first={deletedShownAtFirst} items={bin} row={row} />
        </>
      )}
    </Page>
  );
}

/** Resumes an unfinished game of this device, or a live one. Any other game is shown. */
async function open({ router, game: inProgress }: App, game: LibraryGame): Promise<void> {
  const { id, kind, link, thread, text, standing, changed: ended } = game;
  const past = { screen: "record", link, from: "past" } as const;
  if (kind === "message") return router.go({ screen: "record", link, thread, from: "message" });
  if (kind === "study") return router.go({ screen: "analysis", link, study: id }, { text });
  if (kind === "saved") return router.go({ ...past, ended });
  if (game.rematchOffered || standing === "rematch") return router.go({ screen: "live", id });
  if (game.outcome !== "unfinished" || standing === "gone") {
    const opponent = kind === "live" ? undefined : game.opponent;
    return router.go({ ...past, you: game.you ?? undefined, opponent, ...clockOf(game), ended });
  }
  if (kind === "live") return router.go({ screen: "live", id });
  const resumed = inProgress.resume({ clock: null, serious: false, ...game });
  router.go({ screen: "play" });
  try {
    await resumed;
  } catch (error) {
    if (!(error instanceof GoError)) throw error;
    toast(t("open.refused", { cause: inWords(error.cause) }));
  }
}
