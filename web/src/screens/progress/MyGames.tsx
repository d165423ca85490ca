import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import type { App } from "../../features/app";
import { GameRow } from "../../features/library/GameRow";
import { t } from "../../messages";
import { useVisitState } from "../../route/hooks";
import { isResult, type LibraryGame, listed } from "../../storage/library-game";
import { Paged } from "../../ui/Paged";
import { Export } from "./Export";
import { StorageNote } from "./StorageNote";

const deletedShownAtFirst = 2;

interface Props {
  app: App;
  games: LibraryGame[];
  /** It brings the list into view whenever this changes, as it must when what stands above arrives. */
  scrollTo: string | false;
}

/** Every game and study of this device, and the ways in and out for others. */
export function MyGames({ app, games: stored, scrollTo }: Props) {
  const all = useMemo(() => listed(stored), [stored]);
  const heading = useRef<HTMLHeadingElement>(null);
  const [returning] = useState(app.router.visit.state.scroll !== undefined);
  useEffect(() => {
    if (scrollTo && !returning) heading.current?.scrollIntoView();
  }, [scrollTo, returning]);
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
    <>
      <div class="my-games">
        <h2 ref={heading}>{t("games.title")}</h2>
        <Export app={app} live={live} games={all.filter((it) => !it.deleted || isResult(it))} />
      </div>
      {fault && <p class="refusal">{t(`games.${fault}`)}</p>}
      {games.length === 0 && !fault && <p>{t("games.none")}</p>}
      {games.length > 0 && <StorageNote app={app} live={live} />}
      {rows.length > 0 && <Paged items={rows} row={row} />}
      {bin.length > 0 && (
        <>
          <h2>{t("games.bin")}</h2>
          <Paged name="bin" first={deletedShownAtFirst} items={bin} row={row} />
        </>
      )}
    </>
  );
}
