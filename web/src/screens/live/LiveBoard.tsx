import { useState } from "preact/hooks";
import { Board } from "../../board/Board";
import { Laurels } from "../../board/Laurels";
import { BoardItems } from "../../features/game/BoardItems";
import { Chips } from "../../features/game/Chips";
import { GameFrame } from "../../features/game/GameFrame";
import { MoveColumn, useMoveColumn } from "../../features/game/MoveColumn";
import { Sentence } from "../../features/game/Sentence";
import { Terms, TermsLine } from "../../features/invitations/Terms";
import type { Color, Move, Point } from "../../go/protocol";
import { t } from "../../messages";
import { isVictory } from "../../session/sentences";
import { wrongHand } from "../../session/session";
import { noHouseRules } from "../../session/terms";
import { Menu, MenuItem } from "../../ui/Menu";
import { backToRoom, roomOf } from "./arranged";
import { useClaim } from "./claim";
import { LiveControls } from "./LiveControls";
import { NotifySwitch } from "./NotifySwitch";
import type { LiveProps } from "./props";
import { namesIn, scoreOf, statusOf } from "./status";

/** The usual board, with names, presence and offers. It has no hint, and no way to an analysis. */
export function LiveBoard(props: LiveProps) {
  const { app, seats, live, game, shown } = props;
  const { view } = shown;
  const [selecting, setSelecting] = useState(false);
  const [askedToResign, setResigning] = useState(false);
  const resigning = askedToResign && !view.end;
  const coordinates = useMoveColumn() || app.settings.chosen.coordinates;
  const claim = useClaim(props);
  const [name, score, open] = [namesIn(game), scoreOf(game), live.connection === "open"];
  const here = (color: Color) => (color === game.you || !open ? undefined : game[color].here);
  const play = game.you &&
    open && {
      onSelect: (from: Point | null) => {
        setSelecting(from !== null);
        setResigning(false);
        live.refuse("");
      },
      onMove: (move: Move) => {
        setResigning(false);
        live.play(move);
      },
      onWrongHand: () => live.refuse(wrongHand(view)),
    };
  // The menu ends with all the terms, so it needs no note of the house rules.
  const withoutHouseRules = { ...view, terms: { ...view.terms, ...noHouseRules } };
  return (
    <GameFrame
      view={view}
      class={`live ${view.prompt}${open ? "" : " paused"}`}
      you={game.you || undefined}
    >
      <TermsLine view={view} round={game.round} />
      <Chips view={view} time={live.time} clock={app.clock} name={name} here={here}>
        {score && (
          <span class="match-score" role="img" aria-label={t("live.score", { score })}>
            {score}
          </span>
        )}
      </Chips>
      <Menu>
        <MenuItem onClick={() => app.router.switchTab("start")}>{t("tab.start")}</MenuItem>
        {game.hosted && roomOf(props) && (
          <MenuItem onClick={() => backToRoom(props)}>{t("room.back")}</MenuItem>
        )}
        <hr />
        {game.you && !view.end && (
          <MenuItem onClick={() => setResigning(true)}>{t("menu.resign")}</MenuItem>
        )}
        <MenuItem onClick={() => app.router.go({ screen: "live", id: game.id, for: "watchers" })}>
          {t("watchers.title")}
        </MenuItem>
        {game.you && <NotifySwitch settings={app.settings} />}
        <BoardItems app={app} view={withoutHouseRules} saving={!seats.isUnsaved(game.id)} />
        <hr />
        <Terms view={view} round={game.round} />
      </Menu>
      <div class="status">
        <p role="status">
          <Sentence view={view} name={name} {...statusOf(props, { selecting, resigning, claim })} />
        </p>
      </div>
      <Board scene={view.scene} coordinates={coordinates} {...play}>
        {isVictory(view) && <Laurels />}
      </Board>
      <div class="live-column">
        <Terms view={view} round={game.round} />
        <MoveColumn view={view} />
      </div>
      <LiveControls
        {...props}
        claim={claim}
        resigning={resigning}
        onAnswered={() => setResigning(false)}
      />
    </GameFrame>
  );
}
