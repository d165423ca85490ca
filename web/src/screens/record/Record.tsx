import { useLayoutEffect } from "preact/hooks";
import { WithLibrary } from "../../features/library/WithLibrary";
import { recordOf, savedGame } from "../../features/records/record";
import { coach } from "../../go/coach";
import { go } from "../../go/game";
import type { GameRecord } from "../../go/protocol";
import { t } from "../../messages";
import { useVisitState } from "../../route/hooks";
import { Correspondence } from "../../session/correspondence";
import { BoardPage } from "../../ui/BoardPage";
import { FromGo } from "../../ui/FromGo";
import { Icon } from "../../ui/Icon";
import type { ScreenProps } from "../screen";
import { Embedded } from "./Embedded";
import { type ShownRecord, Viewer } from "./Viewer";

/** Shows a game to step through, share or answer with a move. It never changes the game in progress. */
export function Record(props: ScreenProps<"record">) {
  if (props.route.embed) return <Embedded {...props} />;
  if (props.route.from === "play") return <Loaded {...props} />;
  return <WithLibrary library={props.app.library}>{() => <Loaded {...props} />}</WithLibrary>;
}

function Loaded({ app, route }: ScreenProps<"record">) {
  const { library, router } = app;
  const [shown, setShown] = useVisitState<ShownRecord | null>("shown", null);
  const title = t(`record.title.${route.from ?? "link"}`);
  // The library has a saved game's tags and comments, and a live one's names and whether it was abandoned.
  const { text, names, abandoned } =
    library.games?.find((it) => it.changed === route.ended && it.link === route.link) ?? {};
  const [fromText] = useVisitState("fromText", text !== undefined || route.from === "file");
  const readRecord = () =>
    (text && coach("record.read", new TextEncoder().encode(text))[0]) ||
    recordOf({ ...route, names, abandoned });
  const read = () => ({
    frames: go("record.frames", route.link),
    ...(shown?.record.link === route.link ? shown : { record: readRecord() }),
  });
  return (
    <FromGo coached={fromText} title={title} read={read} of={route.link}>
      {(game) => {
        const games = new Correspondence(library, route.thread);
        // The address follows a reply, so that it is the link to send back.
        const onChange = (next: ShownRecord) => {
          const thread = games.answer(game.record, next.record);
          setShown(next);
          router.amend({ ...route, link: next.record.link, move: undefined, thread });
        };
        const opened = route.from === undefined || route.from === "file";
        const badge = opened && <SaveButton app={app} route={route} record={game.record} />;
        return (
          <BoardPage title={title} badge={badge}>
            <Viewer {...game} app={app} route={route} fromText={fromText} onChange={onChange} />
          </BoardPage>
        );
      }}
    </FromGo>
  );
}

/** Saves an opened game in My games. A friend's move is stored without a press. */
function SaveButton({
  app: { library },
  route,
  record,
}: ScreenProps<"record"> & { record: GameRecord }) {
  const [fromLink, { thread }] = [!route.from, route];
  useLayoutEffect(
    () => new Correspondence(library, thread).receive(record, fromLink),
    [library, record, fromLink, thread],
  );
  const saved = library.games?.some(
    ({ link, text, deleted }) =>
      !deleted && (fromLink ? link === record.link : text === record.text),
  );
  return (
    <button
      type="button"
      class="pill"
      aria-disabled={saved}
      onClick={() => saved || library.put([savedGame(record)])}
    >
      {saved && <Icon name="check" />}
      {t(saved ? "record.saved" : "record.save")}
    </button>
  );
}
