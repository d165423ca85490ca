import type { App } from "../../features/app";
import type { LiveView } from "../../go/protocol";
import type { Game } from "../../live/protocol";
import type { LiveGame } from "../../session/live-game";
import type { Seats } from "../../storage/seats";

/** What each part of the screen is given, once the game and Go have arrived. */
export interface LiveProps {
  app: App;
  seats: Seats;
  live: LiveGame;
  game: Game;
  shown: LiveView;
}
