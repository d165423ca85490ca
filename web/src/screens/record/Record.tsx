import { useLayoutEffect } from "preact/hooks";
import { WithLibrary } from "../../features/library/WithLibrary";
import { savedGame, sheetOf } from "../../features/records/sheet";
import { coach } from "../../go/coach";
import { go } from "../../go/game";
import type { Sheet } from "../../go/protocol";
import { t } from "../../messages";
import { useNoted } from "../../route/hooks";
import type { Route } from "../../route/route";
import { Correspondence } from "../../session/correspondence";
import type { Library } from "../../storage/library";
import { FromGo } from "../../ui/FromGo";
import { Icon } from "../../ui/Icon";
import { Study } from "../../ui/Study";
import type { ScreenProps } from "../screen";
import { Embedded } from "./Embedded";
import { type Shown, Viewer } from "./Viewer";

/** Any game, apart from the one in progress: to step through, share, or answer with a move. */
export function Record(props: ScreenProps<"record">) {
  if (props.route.embed) return <Embedded {...props} />;
  if (props.route.from === "play") return <Loaded {...props} />;
  return <WithLibrary library={props.app.library}>{() => <Loaded {...props} />}</WithLibrary>;
}

function Loaded({ app, route }: ScreenProps<"record">) {
  const { library, router } = app;
  const [noted, note] = useNoted<Shown | null>("shown", null);
  const title = t(`record.title.${route.from ?? "link"}`);
  // The library has a saved game's tags and comments, and a live one's names and whether it was abandoned.
  const { text, names, abandoned } =
    library.games?.find((it) => it.changed === route.ended && it.link === route.link) ?? {};
  const [fromText] = useNoted("fromText", text !== undefined || route.from === "file");
  const sheetAt = () =>
    (text && coach("record.read", new TextEncoder().encode(text))[0]) ||
    sheetOf({ ...route, names, abandoned });
  const read = () => ({
    frames: go("record.frames", route.link),
    ...(noted?.sheet.link === route.link ? noted : { sheet: sheetAt() }),
  });
  return (
    <FromGo coached={fromText} title={title} read={read} of={route.link}>
      {(game) => {
        const games = new Correspondence(library, route.thread);
        // The address follows a reply, so that it is the link to send back.
        const change = (shown: Shown) => {
          const thread = games.answer(game.sheet, shown.sheet);
          note(shown);
          router.amend({ ...route, link: shown.sheet.link, move: undefined, thread });
        };
        const opened = route.from === undefined || route.from === "file";
        const badge = opened && <Save library={library} sheet={game.sheet} route={route} />;
        return (
          <Study title={title} badge={badge}>
            <Viewer {...game} app={app} route={route} fromText={fromText} change={change} />
          </Study>
        );
      }}
    </FromGo>
  );
}

/** Keeps an opened game in My games. A friend's move is kept unasked. */
function Save({
  library,
  sheet,
  route,
}: {
  library: Library;
  sheet: Sheet;
  route: Route<"record">;
}) {
  const [linked, { thread }] = [!route.from, route];
  useLayoutEffect(
    () => new Correspondence(library, thread).receive(sheet, linked),
    [library, sheet, linked, thread],
  );
  const saved = library.games?.some(
    ({ link, text, deleted }) => !deleted && (linked ? link === sheet.link : text === sheet.text),
  );
  return (
    <button
      type="button"
      class="pill"
      aria-disabled={saved}
      onClick={() => saved || library.put([savedGame(sheet)])}
    >
      {saved && <Icon name="check" />}
      {t(saved ? "record.saved" : "record.save")}
    </button>
  );
}
