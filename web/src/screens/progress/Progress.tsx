import type { App } from "../../features/app";
import { GameRow } from "../../features/library/GameRow";
import { WithLibrary } from "../../features/library/WithLibrary";
import { t } from "../../messages";
import { useVisitState } from "../../route/hooks";
import { isResult, type LibraryGame, listed } from "../../storage/library-game";
import { Page } from "../../ui/Page";
import { Paged } from "../../ui/Paged";
import type { ScreenProps } from "../screen";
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
    return <GameRow key={game.id} app={app} game={game} onToggle={toggle} />;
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
