import { other } from "../../board/scene";
import { ResignControls } from "../../features/game/ResignControls";
import { greetingValues } from "../../live/protocol";
import { t } from "../../messages";
import { isWithStranger } from "../../session/aliases";
import { clockOf } from "../../storage/library-game";
import { Button } from "../../ui/Button";
import { Menu, MenuItem } from "../../ui/Menu";
import { backToRoom, roomOf, seekAgain } from "./arranged";
import type { Claim } from "./claim";
import type { LiveProps } from "./props";
import { offerTo } from "./status";

interface Props extends LiveProps {
  claim: Claim | null;
  resigning: boolean;
  /** The player has answered the question whether to resign. */
  onAnswered: () => void;
}

/** The row under the board. A question takes the place of the usual buttons, and never covers the game. */
export function LiveControls(props: Props) {
  const { live, game, shown, claim, resigning, onAnswered } = props;
  const { you } = game;
  if (shown.view.end) return <AfterGame {...props} />;
  if (!you) {
    return (
      <div class="controls watching">
        <p>{t("live.watching")}</p>
        {game.hosted && roomOf(props) && (
          <Button onClick={() => backToRoom(props)}>{t("room.back")}</Button>
        )}
      </div>
    );
  }
  if (resigning)
    return <ResignControls resign={() => live.act("resign")} onAnswered={onAnswered} />;
  if (offerTo(game) && !live.unsent) {
    return (
      <div class="controls" key="offer">
        <Answers {...props} />
      </div>
    );
  }
  const mayOffer = game.state.offers[you] === "" || live.unsent;
  const draw = (
    <Button icon="draw" disabled={!mayOffer} onClick={() => live.act("offerDraw")}>
      {t("offer.draw")}
    </Button>
  );
  if (claim?.wait === 0 && claim.kind !== "start") {
    return (
      <div class="controls claiming" key="claim">
        {draw}
        <Button primary onClick={() => live.ask({ type: "claim" })}>
          {t(`claim.${claim.kind}`)}
        </Button>
      </div>
    );
  }
  return (
    <div class="controls">
      {!game.round && (
        <Button
          icon="undo"
          disabled={!mayOffer || !shown.canAsk}
          onClick={() => live.act("offerTakeback")}
        >
          {t("offer.takeback")}
        </Button>
      )}
      {draw}
      <Say {...props} />
    </div>
  );
}

/** At most three actions: while the friend asks for a rematch, the answers take the place of two. */
function AfterGame(props: LiveProps) {
  const { app, live, game, shown } = props;
  const { you } = game;
  const asked = offerTo(game) && !live.unsent;
  const review = () =>
    app.router.go({
      screen: "review",
      link: shown.game.link,
      you: you || undefined,
      flag: clockOf(shown.game).flag,
      abandoned: game.abandoned || undefined,
    });
  return (
    <div class="offers">
      {asked && <Answers {...props} />}
      {!asked && <Onward {...props} />}
      <Button disabled={shown.game.moves === 0} onClick={review}>
        {t("review.title")}
      </Button>
      {you && !asked && <Say {...props} />}
    </div>
  );
}

/** The next game: in the room, with the same opponent, or with another stranger once this one has left or said no. */
function Onward(props: LiveProps) {
  const { app, live, game } = props;
  const { you, state } = game;
  if (game.hosted) {
    return roomOf(props) ? (
      <Button primary onClick={() => backToRoom(props)}>
        {t(game.round ? "event.standings" : "room.back")}
      </Button>
    ) : null;
  }
  if (!you) return null;
  if (isWithStranger(game) && (!game[other(you)].here || state.offers[you] === "declined")) {
    return (
      <Button primary onClick={() => seekAgain(app)}>
        {t("pool.play")}
      </Button>
    );
  }
  return (
    <Button primary disabled={state.offers[you] !== ""} onClick={() => live.act("offerRematch")}>
      {t("control.again")}
    </Button>
  );
}

function Answers({ live }: LiveProps) {
  return (
    <>
      <Button onClick={() => live.act("decline")}>{t("offer.decline")}</Button>
      <Button primary onClick={() => live.act("accept")}>
        {t("offer.accept")}
      </Button>
    </>
  );
}

function Say({ live }: LiveProps) {
  return (
    <Menu control={{ icon: "say", name: t("live.say") }}>
      {greetingValues.map((greeting) => (
        <MenuItem key={greeting} onClick={() => live.greet(greeting)}>
          {t(`greeting.${greeting}`)}
        </MenuItem>
      ))}
    </Menu>
  );
}
