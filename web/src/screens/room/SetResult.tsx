import { useState } from "preact/hooks";
import { Thumbnail } from "../../board/Thumbnail";
import { Form } from "../../features/invitations/Form";
import type { Result } from "../../live/protocol";
import { t } from "../../messages";
import { playersOf, resultInWords } from "./GameList";
import { useHistory } from "./history";
import { formAct, type RoomProps } from "./props";
import { RoomPage } from "./RoomPage";
import { sceneOf } from "./scene";

const results = ["1-0", "1/2-1/2", "0-1", "0-0"] as const;

/** An organiser ends a game with a result, or corrects the one that it has. */
export function SetResult(props: RoomProps) {
  const { app, route, visit, room } = props;
  const act = formAct(props);
  const { history } = useHistory(props, { number: route.number });
  const game = history?.games.find(({ number }) => number === route.number);
  const [chosen, setChosen] = useState<Result>("");
  const result = chosen || game?.result;
  const save = async () => {
    if (await act("setResult", { number: route.number, result })) app.router.back();
  };
  const stored = history?.boards.find((board) => board.game === game?.id);
  return (
    <RoomPage {...props} layout="narrow" title={t("room.result.set")}>
      {game ? (
        <Form kind="inviting set-result" onSubmit={save}>
          <Thumbnail scene={sceneOf(game.result ? stored : visit.boardOf(game.id))} />
          <h2 class="host">{playersOf(room, game)}</h2>
          <div class="rows" role="radiogroup" aria-label={t("room.result.set")}>
            {results.map((it) => (
              <label key={it} class="row pick">
                <span class="row-text">{resultInWords(room, game, it)}</span>
                <input
                  type="radio"
                  name="result"
                  required
                  checked={it === result}
                  onChange={() => setChosen(it)}
                />
              </label>
            ))}
          </div>
          {!game.result && <p>{t("room.result.ends")}</p>}
          <button type="submit" class="button primary">
            {t("room.save")}
          </button>
        </Form>
      ) : (
        <p>{t(history ? "address.unknown" : "live.connecting")}</p>
      )}
    </RoomPage>
  );
}
