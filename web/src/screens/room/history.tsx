import { useLayoutEffect, useState } from "preact/hooks";
import type { History } from "../../live/protocol";
import { t } from "../../messages";
import { useVisitState } from "../../route/hooks";
import type { RoomVisit } from "../../session/room-visit";
import { Button } from "../../ui/Button";
import { GameList } from "./GameList";
import type { RoomProps } from "./props";

/** A busy room changes many times a second, and each reading costs the server some games. */
const refreshMillis = 1000;

type Filter = Partial<Record<"tournament" | "member" | "number", number>>;

/** Some of a room's games, the latest first, kept current. `history` is undefined until they have come. */
export function useHistory({ app, visit, room }: RoomProps, filter: Filter) {
  const [pages, setPages] = useVisitState("pages", 1);
  const [read, setRead] = useState<{ history?: History; next?: number }>({});
  /** The room's `seq` when the last reading began. It is 0 after a refusal, and null during a reading. */
  const [seen, setSeen] = useState<number | null>(null);
  const [readings, setReadings] = useState(0);
  const isStale = seen !== null && seen !== room.seq;
  useLayoutEffect(
    () => (isStale ? app.clock.after(refreshMillis, () => setReadings(readings + 1)) : undefined),
    [isStale],
  );
  useLayoutEffect(() => {
    const [wanted, { seq }] = [new AbortController(), room];
    setSeen(null);
    void readPages(visit, filter, pages, wanted.signal).then((found) => {
      if (found) setRead(found);
      setSeen(found ? seq : 0);
    });
    return () => wanted.abort();
  }, [readings, pages]);
  return { history: read.history, more: read.next ? () => setPages(pages + 1) : undefined };
}

async function readPages(visit: RoomVisit, filter: Filter, pages: number, signal: AbortSignal) {
  const history: History = { games: [], boards: [], tournament: null };
  let next = filter.number ?? 0;
  for (let page = 0; page === 0 || (page < pages && next > 0); page++) {
    const answer = await visit.read({ type: "history", ...filter, number: next }, signal);
    if (!answer.history) return undefined;
    history.games.push(...answer.history.games);
    history.boards.push(...answer.history.boards);
    history.tournament = answer.history.tournament;
    next = answer.next ?? 0;
  }
  return { history, next };
}

export function PastGames(props: RoomProps & ReturnType<typeof useHistory>) {
  const { visit, history, more } = props;
  if (!history?.games.length) return null;
  const boardOf = (id: string) => {
    const [live, stored] = [visit.boardOf(id), history.boards.find(({ game }) => game === id)];
    return live && live.seq > (stored?.seq ?? 0) ? live : stored;
  };
  return (
    <section class="past-games">
      <h2>{t("room.boards")}</h2>
      <GameList {...props} games={history.games} boardOf={boardOf} past />
      {more && <Button onClick={more}>{t("games.more")}</Button>}
    </section>
  );
}
