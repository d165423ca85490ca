/** Puts a live game into words. */
import { colors, other } from "../../board/scene";
import { problemText } from "../../features/invitations/problem";
import { abandonedBy } from "../../features/records/ending";
import type { View } from "../../go/protocol";
import { type Game, greetingValues, type Offer } from "../../live/protocol";
import { t } from "../../messages";
import { isWithStranger } from "../../session/aliases";
import { byColor, type Names, news, prompt } from "../../session/sentences";
import { type Claim, waitInWords } from "./claim";
import type { LiveProps } from "./props";

/** The most characters of a name that the status line has room for. */
const longestName = 12;

/** A player without a name goes by their colour. */
export function namesIn(game: Game): Names {
  return (color) => {
    const letters = [...game[color].name];
    if (letters.length > longestName && !game[color].alias)
      letters.splice(longestName - 1, Infinity, "…");
    return letters.join("") || byColor(color);
  };
}

/** White's points and Black's, once there has been a rematch. */
export function scoreOf(game: Game): string {
  const [white = 0, black = 0] = colors.map((color) => game[color].score);
  const points = (score: number) => String(score).replace(/^0?\.5|\.5/, "½");
  return white + black > (game.stage === "over" ? 1 : 0) ? `${points(white)}–${points(black)}` : "";
}

const unanswered = (offer: Offer) =>
  (offer === "draw" || offer === "takeback" || offer === "rematch") && offer;

/** The offer that waits for the player's answer, if any. */
export function offerTo({ you, state, next }: Game) {
  return you && !next && unanswered(state.offers[other(you)]);
}

/** Why a game is `cancelled`. If it had begun, the side to move had left. */
export function whyCancelled(game: Game, { scene: { turn } }: View): string {
  if (!colors.every((color) => game[color].seated)) return t("live.cancelled");
  if (game.ruled) return t("live.voided");
  const [who, mover] = [turn === game.you ? "you" : "side", namesIn(game)(turn)] as const;
  if (game.round) return t(`live.forfeited.${who}`, { mover });
  return t(`live.${game.hosted || isWithStranger(game) ? "unstarted" : "calledOff"}.${who}`, {
    mover,
  });
}

interface BoardState {
  selecting: boolean;
  resigning: boolean;
  claim: Claim | null;
}

export function statusOf(props: LiveProps, { selecting, resigning, claim }: BoardState) {
  const { live, shown } = props;
  const unsent = live.connection === "paused" && live.unsent ? t("live.unsent") : "";
  const late = live.refusal === "gameOver" || live.refusal === "tooSoon";
  const refusal = shown.view.end && late ? "" : live.refusal;
  const problem = unsent || problemText(live.connection, refusal);
  if (problem || resigning) return { text: problem || t("resign.question"), refused: true };
  const latest = newsOf(props);
  const asked = shown.view.prompt === "wait" && offerTo(props.game);
  const next =
    shown.view.end || asked ? "" : selecting ? t("selected") : instructionOf(props, claim);
  return { text: `${latest} ${next}`.trim(), refused: false };
}

/** The most important piece of news, which goes before the instruction. */
function newsOf({ seats, live, game, shown: { view } }: LiveProps): string {
  const [{ you }, name, said] = [game, namesIn(game), live.greeting];
  const friend = you && { friend: name(other(you)) };
  const [theirs, own] = live.unsent || !you ? [] : [offerTo(game), game.state.offers[you]];
  if (friend && theirs) return t(`offer.${theirs}.theirs`, friend);
  if (said && greetingValues.includes(said.greeting)) {
    const speaker = said.from === you ? t("chip.you") : name(said.from);
    return t("live.said", { speaker, greeting: t(`greeting.${said.greeting}`) });
  }
  if (friend && own) return t(`offer.${unanswered(own) || "declined"}.own`, friend);
  if (view.end && game.ruled) return t("live.ruled");
  if (view.end) return game.abandoned ? abandonedBy(view.scene.turn, you, name) : "";
  if (you && view.moves < 2 && seats.isUnsaved(game.id)) return t("notice.unsaved");
  // On the friend's turn, the instruction says that they are away.
  const away =
    you && view.prompt !== "wait" && live.connection === "open" && !game[other(you)].here;
  return news(view, name) || (away ? t("live.friendAway", { friend: name(other(you)) }) : "");
}

function instructionOf({ game, shown: { view } }: LiveProps, claim: Claim | null): string {
  if (view.prompt !== "wait") return `${prompt(view)} ${claim ? claimInWords(claim) : ""}`.trim();
  const { turn, takeable } = view.scene;
  const state = !game[turn].here ? "away" : takeable.length > 0 ? "taking" : "thinking";
  const first = game.you && view.moves === 0 ? t("live.youAre", { color: byColor(game.you) }) : "";
  const mover = t(`live.${state}`, { mover: namesIn(game)(turn) });
  return `${first} ${mover} ${claim ? claimInWords(claim) : ""}`.trim();
}

function claimInWords({ kind, wait }: Claim): string {
  if (kind === "start") return t("claim.start", { when: waitInWords(wait, Math.floor) });
  return wait > 0 ? t(`claim.${kind}.later`, { when: waitInWords(wait) }) : t(`claim.${kind}.now`);
}
