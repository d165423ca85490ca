import { ResignControls } from "../../features/game/ResignControls";
import { greetingValues } from "../../live/protocol";
import { t } from "../../messages";
import { clockOf } from "../../storage/library-game";
import { Button } from "../../ui/Button";
import { Menu, MenuItem } from "../../ui/Menu";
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
  if (!you) return <p class="controls watching">{t("live.watching")}</p>;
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
  if (claim?.wait === 0) {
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
      <Button
        icon="undo"
        disabled={!mayOffer || !shown.canAsk}
        onClick={() => live.act("offerTakeback")}
      >
        {t("offer.takeback")}
      </Button>
      {draw}
      <Say {...props} />
    </div>
  );
}

/** At most three actions: while the friend asks for a rematch, the answers take the place of two. */
function AfterGame(props: LiveProps) {
  const { app, live, game, shown } = props;
  const { you, state } = game;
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
      {you && !asked && (
        <Button
          primary
          disabled={state.offers[you] !== ""}
          onClick={() => live.act("offerRematch")}
        >
          {t("control.again")}
        </Button>
      )}
      <Button disabled={shown.game.moves === 0} onClick={review}>
        {t("review.title")}
      </Button>
      {you && !asked && <Say {...props} />}
    </div>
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
