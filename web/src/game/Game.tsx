import "./game.css";
import "./layout.css";
import { useState } from "preact/hooks";
import { Board } from "../board/Board";
import { Wood } from "../board/Wood";
import { t } from "../messages";
import type { Point, View } from "../protocol";
import { settings } from "../settings";
import { Chips } from "./Chips";
import { Controls } from "./Controls";
import { GameMenu } from "./GameMenu";
import { Offers } from "./Offers";
import { Status } from "./Status";
import { hint, play, refusal, view } from "./table";

export function Game() {
  const shown = view.value;
  const advice = hint.value === "thinking" ? null : hint.value;
  const [selecting, setSelecting] = useState(false);

  const onSelect = (from: Point | null) => {
    setSelecting(from !== null);
    if (from !== null) refusal.value = "";
  };
  return (
    <main class={`game ${shown?.prompt ?? ""}`}>
      <h1>{t("title")}</h1>
      <Chips view={shown} />
      <GameMenu view={shown} />
      <Status selecting={selecting} />
      {shown ? (
        <Board
          scene={shown.scene}
          hint={advice?.move ?? null}
          marked={advice?.points ?? []}
          coordinates={settings.value.coordinates || advice !== null}
          onMove={play}
          onSelect={onSelect}
          onWrongHand={() => refuseHand(shown)}
        />
      ) : (
        <div class="board">
          <Wood variant={settings.value.variant} />
        </div>
      )}
      {shown?.end && <Offers view={shown} />}
      <Controls view={shown} />
    </main>
  );
}

function refuseHand({ prompt, scene }: View): void {
  refusal.value =
    prompt === "wait" ? "notYourTurn" : scene.takeable.length > 0 ? "mustTake" : "notYours";
}
