import { useRef, useState } from "preact/hooks";
import { pictureOf } from "../../board/picture";
import { copy, download, send } from "../../browser/transfer";
import { go } from "../../go/game";
import type { GameAt, GameRecord, Scene } from "../../go/protocol";
import { t } from "../../messages";
import { linkTo } from "../../route/links";
import { addressOf, type Route } from "../../route/route";
import { Button } from "../../ui/Button";
import { Segments } from "../../ui/Segments";

type Embeddable = Route<"record" | "puzzle" | "analysis">;

/** One way in which something can be shared. It is a link if it has `embed`, and otherwise a file. */
interface Format {
  name: "game" | "study" | "position" | "record" | "puzzle";
  about: string;
  text: string;
  embed?: Embeddable;
}

type Formats = [Format, ...Format[]];

export function linkFormat(name: Format["name"], route: Embeddable, embed = route): Format {
  return { name, about: t(`share.${name}.about`), text: linkTo(addressOf(route)), embed };
}

/** A game's link, with any `thread`, a link to the position on show, and its record. */
export function gameFormats(
  { link, outcome, text }: GameRecord,
  at: GameAt,
  thread?: string,
): Formats {
  const route = { screen: "record", link } as const;
  const whole = linkFormat("game", { ...route, thread }, { ...route, move: 0 });
  if (outcome === "unfinished") whole.about = t("share.unfinished.about");
  return [whole, ...positionAndRecord(at, text)];
}

/** The same for a study. Its link and its record hold every variation. */
export function studyFormats(link: string, at: GameAt, record: string): Formats {
  const route = { screen: "analysis", link } as const;
  return [linkFormat("study", route, { ...route, move: 0 }), ...positionAndRecord(at, record)];
}

function positionAndRecord(at: GameAt, record: string): Format[] {
  return [
    linkFormat("position", { screen: "record", link: go("record.position", at) }),
    { name: "record", about: t("share.record.about"), text: record },
  ];
}

interface Props {
  formats: Formats;
  /** For the picture: what the board shows, and a puzzle's goal as its caption. */
  scene: Scene;
  goal?: string;
  /** The label of the button that calls `onDone`. */
  back: string;
  onDone: () => void;
}

/** How the last action went. Each is the end of a message's id, and "un" means that it failed. */
type Outcome = "copied" | "uncopied" | "embedded" | "pictured" | "unpictured";

/** The panel that copies, sends, downloads or embeds a game, a study or a puzzle. */
export function Share({ formats, scene, goal, back, onDone }: Props) {
  const [chosen, choose] = useState(formats[0].name);
  const [last, setLast] = useState<{ of: string; outcome: Outcome; code?: string }>();
  const field = useRef<HTMLTextAreaElement>(null);
  const { name, about, text, embed } = formats.find(({ name }) => name === chosen) ?? formats[0];
  const { outcome, code } = last?.of === text ? last : {};

  const copyText = async (code?: string) => {
    if (!field.current) return;
    field.current.value = code ?? text;
    const worked = await copy(field.current);
    setLast({ of: text, code, outcome: worked ? (code ? "embedded" : "copied") : "uncopied" });
  };
  const savePicture = async () => {
    const board = document.querySelector(".board");
    const picture =
      board && (await pictureOf(board, scene, captionOf(scene, goal)).catch(console.warn));
    if (picture) download("morris", picture);
    setLast({ of: text, outcome: picture ? "pictured" : "unpictured" });
  };
  return (
    <>
      <div class="board-panel share">
        {formats.length > 1 && (
          <Segments
            name={t("share.form")}
            values={formats.map((format) => format.name)}
            chosen={name}
            label={(value) => t(`share.${value}`)}
            onChoose={choose}
          />
        )}
        <div class="share-actions">
          <Button primary icon="copy" onClick={() => copyText()}>
            {t("share.copy")}
          </Button>
          {!embed && (
            <Button icon="download" onClick={() => download("morris", text)}>
              {t("share.download")}
            </Button>
          )}
          {embed && "share" in navigator && (
            <Button icon="send" onClick={() => send(text, copyText)}>
              {t("share.send")}
            </Button>
          )}
          <Button icon="picture" onClick={savePicture}>
            {t("share.picture")}
          </Button>
          {embed && (
            <Button icon="embed" onClick={() => copyText(embedCode(embed))}>
              {t("share.embed")}
            </Button>
          )}
        </div>
        <p role="status" class={outcome && (outcome.startsWith("un") ? "uncopied" : "copied")}>
          {outcome ? t(`share.${outcome}`) : about}
        </p>
        <textarea
          ref={field}
          class={embed && !code ? "field address" : "field"}
          readOnly
          aria-label={t(`share.${name}`)}
          value={code ?? text}
        />
      </div>
      <div class="board-controls even">
        <Button onClick={onDone}>{back}</Button>
      </div>
    </>
  );
}

/** The caption of a position's picture: its goal or else whose move it is, and the stones in hand. */
export function captionOf(scene: Scene, goal = `${t(`setup.turn.${scene.turn}`)}.`): string {
  const [white, black] = [scene.white.hand, scene.black.hand];
  return white + black > 0 ? `${goal} ${t("analysis.hands", { white, black })}` : goal;
}

/** The HTML that shows a route alone in another page. */
function embedCode(route: Embeddable): string {
  const frame = Object.assign(document.createElement("iframe"), {
    src: linkTo(addressOf({ ...route, embed: true })),
    title: t("title"),
    width: "400",
    height: "620",
    loading: "lazy",
  });
  return frame.outerHTML.replace("><", ' style="max-width:100%;border:0"><');
}
